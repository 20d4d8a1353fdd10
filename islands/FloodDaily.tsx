import type { JSX } from "preact";
import { DailyView, type DailyViewProps } from "../components/flood/daily/DailyView.tsx";

export default function FloodDaily(props: DailyViewProps): JSX.Element {
  return <DailyView {...props} />;
}
