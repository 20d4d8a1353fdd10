import type { JSX } from "preact";
import { OfflineBoard } from "../components/flood/OfflineBoard.tsx";

export default function OfflineFlood(props: { solver: string }): JSX.Element {
  return <OfflineBoard {...props} />;
}
