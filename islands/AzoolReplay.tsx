import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { startBackground } from "../browser/background.ts";
import { Replay, type ReplayProps } from "../components/azool/Replay.tsx";

export default function AzoolReplay(props: Omit<ReplayProps, "onClose">): JSX.Element {
  useEffect(() => void startBackground(), []);
  return <Replay {...props} />;
}
