import type { ComponentChildren, JSX } from "preact";
import type { Session } from "../../../browser/flood/session.ts";
import { COLOR_NAMES } from "../../../engine/colors.ts";
import { dare } from "../words.ts";
import type { HintReason } from "../../../engine/flood/hint.ts";
import { FIRST_LEVEL } from "../../../engine/flood/ladder.ts";
import type { DeadEnd } from "../../../engine/flood/solver/advice.ts";
import { count } from "../../../engine/words.ts";
import { newBoardPath } from "./new-board.ts";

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

function hint(color: number, reason: HintReason): string {
  const name = COLOR_NAMES[color];
  switch (reason.kind) {
    case "wins":
      return `Hint: pick ${name}. It fills the board.`;
    case "clears":
      return `Hint: pick ${name}. It takes every ${name} cell that is left.`;
    case "most":
      return `Hint: pick ${name}. It takes ${count(reason.cells, "cell")}, more than any other color.`;
    case "prepares":
      return `Hint: pick ${name}. After it, ${COLOR_NAMES[reason.next]} can take ${
        count(reason.cells, "cell")
      }.`;
    case "shortest":
      return `Hint: pick ${name}. It starts a way to win in ${reason.moves} moves.`;
  }
}

function Offer({ text, action, run }: { text: string; action: string; run(): void }): JSX.Element {
  return (
    <>
      {text} <button type="button" class="link" onClick={run}>{action}</button>
    </>
  );
}

function deadEndNews(session: Session, { proven, back }: DeadEnd): JSX.Element {
  const text = proven
    ? "This can't be won within par from here."
    : "No way to win within par is known from here.";
  return (
    <b data-dead-end>
      {back === undefined ? text : (
        <Offer
          text={text}
          action={back ? `Back to move ${back}` : "Back to the start"}
          run={() => session.goTo(back)}
        />
      )}
    </b>
  );
}

/** What matters more than the last move, in a game in play. */
function news(session: Session): ComponentChildren {
  const { game, adviser, lessons } = session;
  const { par } = session.link.board, pointer = session.view.pointer.value;
  if (pointer?.hint) return hint(pointer.color, pointer.hint);
  if (game.linked.value && game.saved.value?.history.moves) {
    const text = game.given.value
      ? "A link's position. A move counts as help, and replaces your own game."
      : "A link's position. A move replaces your own game.";
    return <Offer text={text} action="Back to it" run={() => session.takeUp()} />;
  }
  if (game.given.value && !game.helped.value) {
    return (
      <span data-price>
        A link's position. Playing on from it counts as help.{" "}
        <a class="link" href={session.link.path}>Start from the beginning</a>
      </span>
    );
  }
  if (adviser.unwinnable.value) {
    return (
      <b data-unwinnable>
        {`This board can't be won in ${count(par!, "move")}, as the solver proved. `}
        <a class="link" href={newBoardPath(session.link)}>Deal another</a>
      </b>
    );
  }
  if (adviser.deadEnd.value) return deadEndNews(session, adviser.deadEnd.value);
  if (lessons.now.value === "par") {
    return <b data-lesson>{`Par is your limit: fill the board in ${count(par!, "move")} or fewer.`}</b>;
  }
  if (lessons.now.value === "target") {
    return <b data-lesson>{`Target: finish in ${adviser.target.value} for three stars.`}</b>;
  }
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
