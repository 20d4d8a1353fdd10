import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { startBackground } from "../browser/site/background.ts";
import { WaitingGames } from "../components/record/WaitingGames.tsx";

/** The figures on the page lack the games just sent. A restore or a deletion under way draws the page again itself. */
function redraw(): void {
  if (!document.querySelector("[data-restoring], [data-deleting]")) location.reload();
}

export default function UnsentGames(): JSX.Element {
  useEffect(() => void startBackground(), []);
  return <WaitingGames onSent={redraw} />;
}
