import type { JSX } from "preact";
import { OfflineBoard } from "../components/flood/play/OfflineBoard.tsx";

export default function OfflineFlood(props: { solver: string }): JSX.Element {
  return <OfflineBoard {...props} />;
}
