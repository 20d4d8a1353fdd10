import type { JSX } from "preact";
import { TodayView, type TodayViewProps } from "../components/today/TodayView.tsx";

export default function Today(props: TodayViewProps): JSX.Element {
  return <TodayView {...props} />;
}
