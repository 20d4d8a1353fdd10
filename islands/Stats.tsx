import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { startBackground } from "../browser/site/background.ts";
import { DataTools } from "../components/record/DataTools.tsx";
import { Merging } from "../components/record/Merging.tsx";
import { WaitingGames } from "../components/record/WaitingGames.tsx";

export function MergeProgress(props: { total: number }): JSX.Element {
  return <Merging {...props} />;
}

export function RecordTools(): JSX.Element {
  return <DataTools />;
}

/** The figures on the page lack the games just sent. The tools draw it again themselves. */
function redraw(): void {
  if (!document.querySelector("[data-restoring], [data-deleting], [data-downloading]")) location.reload();
}

export function UnsentGames(): JSX.Element {
  useEffect(() => void startBackground(), []);
  return <WaitingGames onSent={redraw} />;
}
