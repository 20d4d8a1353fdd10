import type { ComponentChildren, JSX } from "preact";
import type { Session } from "../../../browser/flood/session.ts";
import { FIRST_LEVEL } from "../../../engine/flood/ladder.ts";
import { instead } from "../../site/instead.ts";
import { lazy } from "../../site/lazy.tsx";
import { newBoardPath } from "./new-board.ts";
import { say } from "../../../words/say.ts";
import { colorName } from "../../../words/color-name.ts";

const Advice = lazy(async () => (await import("./Advice.tsx")).Advice);

function gainOf({ game, view }: Session): number {
  return view.position.value.size - game.positionAt(view.shown.value.slice(0, -1)).size;
}

function lastMove(session: Session): string {
  const color = colorName(session.view.position.value.color), cells = gainOf(session);
  if (cells > 0) return say.flood.captured({ color, cells });
  return session.view.playing.value ? say.flood.wastedUndo({ color }) : say.flood.wasted({ color });
}

function goal({ link: { kind, level, board: { par } }, game }: Session): string {
  const { beat, withHelp = false } = game.challenge.value;
  if (beat) return say.flood.challenge({ puzzle: kind === "puzzle", moves: beat, withHelp });
  if (!par) return say.flood.goal;
  return level === FIRST_LEVEL ? say.flood.firstGoal({ moves: par }) : say.flood.goalWithPar({ moves: par });
}

function opening(session: Session): ComponentChildren {
  const { view, game, ready, link } = session;
  if (view.watching.value) return say.flood.atStart;
  if (game.helped.value) {
    return (
      <span data-price>
        {say.flood.helped}{" "}
        {link.kind !== "daily" && <a class="link" href={newBoardPath(link)}>{say.flood.dealAnother}</a>}
      </span>
    );
  }
  return (
    <>
      <b>{goal(session)}</b> {!ready.value && <noscript>{say.flood.useButtons}</noscript>}
    </>
  );
}

/** The board shows a link's position: what a move from it would do, and the way to the player's own game. */
function LinkNotice({ session }: { session: Session }): JSX.Element {
  const { link, game } = session, hasGame = game.saved.value;
  return (
    <span data-linked>
      {game.given.value && !game.helped.value ? say.flood.linkedIsHelp : say.flood.linked}{" "}
      <a class="link" href={link.path} onClick={instead(() => session.takeUp())}>
        {hasGame ? say.flood.backToOwn : say.flood.startOver}
      </a>
    </span>
  );
}

/** What matters more than the last move, in a game in play. */
function news(session: Session): ComponentChildren {
  const { game, view, adviser, lessons } = session;
  const isHinted = view.pointer.value?.hint, isLesson = lessons.now.value && lessons.now.value !== "pointer";
  if (!isHinted && game.linked.value && (game.given.value || game.saved.value)) {
    return <LinkNotice session={session} />;
  }
  return (isHinted || adviser.unwinnable.value || adviser.deadEnd.value || isLesson) && (
    <Advice session={session} />
  );
}

/** The line under the board. A screen reader hears each move in it, whatever else it shows. */
export function Message({ session }: { session: Session }): JSX.Element {
  const { game, view } = session, { par } = session.link.board;
  const moves = view.moveCount.value, note = view.note.value;
  const outcome = !view.watching.value && game.outcome.value;
  const extra = view.playing.value && news(session);
  const usual = moves === 0 ? opening(session) : (
    <>
      <span class="sr-only">
        {par ? say.flood.moveOfPar({ move: moves, par }) : say.flood.move({ move: moves })}
        {" "}
      </span>
      {lastMove(session)}
      {outcome && ` ${say.flood.outcomes[outcome]}`}
    </>
  );
  return (
    <p role="status" class="message">
      {note && <span key={note}>{note}</span>}
      {!note && <span key={moves} class={extra ? "sr-only" : undefined}>{usual}</span>}
      {!note && extra && <span>{extra}</span>}
    </p>
  );
}
