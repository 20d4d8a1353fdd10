import type { JSX } from "preact";
import type { DayProps } from "../../today/use-day.ts";
import { FloodView, type FloodViewProps } from "../play/FloodView.tsx";
import { DailyCard } from "./DailyCard.tsx";
import { DailyShare } from "./DailyShare.tsx";

export type DailyViewProps = FloodViewProps & DayProps;

/** A day's board or a day's puzzle in play. */
export function DailyView({ drawnAt, zone, ...props }: DailyViewProps): JSX.Element {
  return (
    <FloodView
      {...props}
      Share={DailyShare}
      card={(session) => <DailyCard session={session} drawnAt={drawnAt} zone={zone} />}
    />
  );
}
