import type { JSX } from "preact";
import { Replays, type ReplaysProps } from "../components/groups/Replays.tsx";

export default function GroupReplays(props: ReplaysProps): JSX.Element {
  return <Replays {...props} />;
}
