import type { JSX } from "preact";
import { OfflineAzool } from "../components/azool/play/OfflineAzool.tsx";

export default function AzoolOffline(props: { worker: string }): JSX.Element {
  return <OfflineAzool {...props} />;
}
