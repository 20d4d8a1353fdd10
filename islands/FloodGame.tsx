import type { JSX } from "preact";
import { FloodView, type FloodViewProps } from "../components/flood/play/FloodView.tsx";

export default function FloodGame(props: FloodViewProps): JSX.Element {
  return <FloodView {...props} />;
}
