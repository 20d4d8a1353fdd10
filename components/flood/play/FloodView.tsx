import { type ComponentType, createContext, type JSX } from "preact";
import { useContext, useLayoutEffect, useMemo } from "preact/hooks";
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
import type { ResultProps } from "./Result.tsx";
import { Tools } from "./Tools.tsx";

const Panels = lazy(async () => (await import("../panels/Panels.tsx")).Panels);
const Rungs = lazy(async () => (await import("../ladder/Rungs.tsx")).Rungs);

/** The browser fetches the result's card once the board is ready. The server, which cannot wait, provides it. */
export const ResultCard = createContext<ComponentType<ResultProps>>(
  lazy(async () => (await import("./Result.tsx")).Result),
);

export interface FloodViewProps {
  link: BoardLink;
  /** The URL of the solver's worker. */
  solver: string;
  /** The answer to a game that a form has just posted. */
  receipt?: GameReceipt;
}

/** What one kind of board adds to the page. It comes from that kind's own island, so that no other page loads it. */
interface Additions extends Pick<ResultProps, "Share"> {
  card?(session: Session): JSX.Element;
}

/** A flood board in play, with everything around it. */
export function FloodView(
  { link, solver, receipt, Share, card }: FloodViewProps & Additions,
): JSX.Element {
  const session = useMemo(() => new Session(link, solver, receipt), []), { game, view } = session;
  const ready = session.ready.value, outcome = game.outcome.value;
  const Result = useContext(ResultCard);
  const panel = view.panel.value, watching = view.watching.value;

  // Before the next frame, so that the saved game is the first that a tap can meet.
  useLayoutEffect(() => startPage(session), []);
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
        <Message session={session} />
        <ColorButtons session={session} />
      </div>
      <div class="side">
        <div class="ending">{(ready || outcome) && <Result session={session} Share={Share} />}</div>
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
