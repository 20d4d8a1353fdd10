import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { startPage } from "../../../browser/flood/page.ts";
import { Session } from "../../../browser/flood/session.ts";
import type { BoardLink } from "../../../engine/flood/link.ts";
import type { GameReceipt } from "../../../engine/flood/result.ts";
import { lazy } from "../../site/lazy.tsx";
import { Board } from "../board/Board.tsx";
import { ColorButtons } from "../board/ColorButtons.tsx";
import { Counts } from "./Counts.tsx";
import { GradeProgress } from "../puzzles/GradeProgress.tsx";
import { Message } from "./Message.tsx";
import { Result, type ResultProps } from "./Result.tsx";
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

/** What one kind of board adds to the page. It comes from that kind's own island, so that no other page loads it. */
interface Additions extends Pick<ResultProps, "Share"> {
  card?(session: Session): JSX.Element;
}

/** A flood board in play, with everything around it. */
export function FloodView(
  { link, solver, firstVisit = false, receipt, Share, card }: FloodViewProps & Additions,
): JSX.Element {
  const session = useMemo(() => new Session(link, solver, receipt), []), { game, view } = session;
  const ready = session.ready.value, outcome = game.outcome.value;
  const panel = view.panel.value, watching = view.watching.value;

  // Before the next frame, so that the saved game is the first that a tap can meet.
  useLayoutEffect(() => startPage(session, firstVisit), []);
  useLayoutEffect(() => {
    if (ready) delete document.documentElement.dataset.resuming;
  }, [ready]);
  useLayoutEffect(() => {
    if (watching) scrollTo(0, 0);
  }, [watching]);

  return (
    <div class="contents" data-watching={watching ? panel : undefined} data-over={outcome}>
      <div class="stage">
        <Counts session={session} />
        <Board session={session} />
        <Message session={session} firstVisit={firstVisit} />
        <ColorButtons session={session} />
      </div>
      <div class="side">
        {outcome && <Result session={session} Share={Share} />}
        <Tools session={session} />
        {ready && panel && panel !== "more" && <Panels session={session} />}
        {link.grade && !outcome && <GradeProgress session={session} grade={link.grade} />}
        {ready && (link.level || link.grade) && (
          <div class="wide-only">
            <Rungs session={session} />
          </div>
        )}
        {card?.(session)}
      </div>
    </div>
  );
}
