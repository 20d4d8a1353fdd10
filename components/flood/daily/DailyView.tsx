import type { JSX } from "preact";
import { FloodView, type FloodViewProps } from "../play/FloodView.tsx";
import { DailyCard, type DayProps } from "./DailyCard.tsx";
import { DailyShare } from "./DailyShare.tsx";

export type DailyViewProps = FloodViewProps & DayProps;

/** A daily board in play. */
export function DailyView({ drawnAt, zone, ...props }: DailyViewProps): JSX.Element {
  return (
    <FloodView
      {...props}
      Share={DailyShare}
      card={(session) => <DailyCard session={session} drawnAt={drawnAt} zone={zone} />}
    />
  );
}
