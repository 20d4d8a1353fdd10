import type { ComponentProps, JSX } from "preact";
import { OfflineDuel } from "../components/duel/OfflineDuel.tsx";

export default function DuelOffline(props: ComponentProps<typeof OfflineDuel>): JSX.Element {
  return <OfflineDuel {...props} />;
}
