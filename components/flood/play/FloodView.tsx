import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { keepFocus } from "../../../browser/flood/focus.ts";
import { Visit } from "../../../browser/flood/visit.ts";
import type { BoardLink } from "../../../engine/flood/link.ts";
import type { GameReceipt } from "../../../engine/flood/result.ts";
import { lazy } from "../../site/lazy.tsx";
import { Board } from "../board/Board.tsx";
import { ColorButtons } from "../board/ColorButtons.tsx";
import { Counts } from "./Counts.tsx";
import { GradeProgress } from "../puzzles/GradeProgress.tsx";
import { Message } from "./Message.tsx";
import { Result } from "./Result.tsx";
import { Tools } from "./Tools.tsx";

const Panels = lazy(async () => (await import("../panels/Panels.tsx")).Panels);
const Rungs = lazy(async () => (await import("../ladder/Rungs.tsx")).Rungs);

export interface FloodViewProps {
  link: BoardLink;
  /** The URL of the solver's worker. */
  solver: string;
  firstVisit?: boolean;
  /** The answer to a game that a form has just posted. */
  receipt?: GameReceipt;
}

/** A flood board in play, with everything around it. */
export function FloodView({ link, solver, firstVisit = false, receipt }: FloodViewProps): JSX.Element {
  const visit = useMemo(() => new Visit(link, solver, receipt), []), { session } = visit;
  const ready = session.ready.value, outcome = session.outcome.value, panel = session.panel.value;
  const watching = useComputed(() => session.watched.value !== undefined).value;

  // Before the next frame, so that the saved game is the first that a tap can meet.
  useLayoutEffect(() => {
    visit.start(firstVisit);
    keepFocus(document.querySelector("[data-board]")!);
    if (link.kind === "daily") {
      import("../daily/DailyCard.tsx").then(({ startDailyCard }) => startDailyCard(visit), () => {});
    }
  }, []);
  useLayoutEffect(() => {
    if (ready) delete document.documentElement.dataset.resuming;
  }, [ready]);
  useLayoutEffect(() => {
    if (watching) scrollTo(0, 0);
  }, [watching]);

  return (
    <div class="contents" data-watching={watching ? panel : undefined} data-over={outcome}>
      <div class="stage">
        <Counts visit={visit} />
        <Board session={session} />
        <Message visit={visit} firstVisit={firstVisit} />
        <ColorButtons session={session} />
      </div>
      <div class="side">
        {outcome && <Result visit={visit} />}
        <Tools visit={visit} />
        {ready && panel && panel !== "more" && <Panels visit={visit} />}
        {link.grade && !outcome && <GradeProgress session={session} grade={link.grade} />}
        {ready && (link.level || link.grade) && (
          <div class="wide-only">
            <Rungs session={session} />
          </div>
        )}
      </div>
    </div>
  );
}
