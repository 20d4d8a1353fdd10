import type { ComponentChildren, JSX } from "preact";
import type { Session } from "../../../browser/flood/session.ts";
import { COLOR_NAMES } from "../../../engine/colors.ts";
import { dare } from "../words.ts";
import { FIRST_LEVEL } from "../../../engine/flood/ladder.ts";
import { count } from "../../../engine/words.ts";
import { instead } from "../../site/instead.ts";
import { lazy } from "../../site/lazy.tsx";
import { newBoardPath } from "./new-board.ts";

const Advice = lazy(async () => (await import("./Advice.tsx")).Advice);

function gainOf({ game, view }: Session): number {
  return view.position.value.size - game.positionAt(view.shown.value.slice(0, -1)).size;
}

function lastMove(session: Session): string {
  const name = COLOR_NAMES[session.view.position.value.color], gain = gainOf(session);
  if (gain > 0) return `${name} captured ${count(gain, "cell")}.`;
  return `${name} captured nothing.${session.view.playing.value ? " Undo takes it back." : ""}`;
}

function goal({ link: { path, level, board: { par } }, game }: Session): string {
  const { beat, withHelp } = game.challenge.value;
  if (beat) return `Challenge: ${dare(path, beat, withHelp)}. Make the board one color.`;
  if (!par) return "Make the whole board one color, in as few moves as you can.";
  return level === FIRST_LEVEL
    ? `The first level! Make the whole board one color, in ${par} moves or fewer.`
    : `Make the whole board one color, in ${count(par, "move")} or fewer.`;
}

function opening(session: Session): ComponentChildren {
  const { view, game, ready, link } = session;
  if (view.watching.value) return "The start.";
  if (game.helped.value) {
    return (
      <span data-price>
        You have seen help on this board, so it earns no new stars.{" "}
        {link.kind !== "daily" && <a class="link" href={newBoardPath(link)}>Deal another</a>}
      </span>
    );
  }
  return (
    <>
      <b>{goal(session)}</b> {!ready.value && <noscript>Pick a color with the buttons below.</noscript>}
    </>
  );
}

/** The board shows a link's position: what a move from it would do, and the way to the player's own game. */
function LinkNotice({ session }: { session: Session }): JSX.Element {
  const { link, game } = session, hasGame = game.saved.value;
  return (
    <span data-linked>
      {game.given.value && !game.helped.value
        ? "A link's position. A move from here counts as help. "
        : "A link's position. "}
      <a class="link" href={link.path} onClick={instead(() => session.takeUp())}>
        {hasGame ? "Back to your own game" : "Start from the beginning"}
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
      <span class="sr-only">{`Move ${moves}${par ? ` of ${par}` : ""}. `}</span>
      {lastMove(session)}
      {outcome && ` You ${outcome}.`}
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
