import type { ComponentChildren, JSX } from "preact";
import type { Session } from "../../../browser/flood/session.ts";
import { COLOR_NAMES } from "../../../engine/colors.ts";
import { dare } from "../words.ts";
import type { DeadEnd } from "../../../engine/flood/solver/advice.ts";
import { count } from "../../../engine/words.ts";
import { newBoardPath } from "./ways.ts";

function gainOf({ game, view }: Session): number {
  return view.position.value.size - game.positionAt(view.shown.value.slice(0, -1)).size;
}

function lastMove(session: Session): string {
  const name = COLOR_NAMES[session.view.position.value.color], gain = gainOf(session);
  if (gain > 0) return `${name} captured ${count(gain, "cell")}.`;
  return `${name} captured nothing.${session.view.playing.value ? " Undo takes it back." : ""}`;
}

function opening(session: Session, firstVisit: boolean): ComponentChildren {
  if (session.view.watching.value) return "The start.";
  const { beat, withHelp } = session.game.challenge.value;
  if (beat) return `Challenge: ${dare(session.link.path, beat, withHelp)}.`;
  return (
    <>
      <span class="if-scripts">{firstVisit ? "Pick colors to flood the board." : "Pick a color."}</span>
      {!session.ready.value && <noscript>Pick a color with the buttons below.</noscript>}
    </>
  );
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
  const { par } = session.link.board, detour = game.detour.value, takeUp = (): void => session.takeUp();
  if (detour === "overtaken") {
    return <Offer text="You won this board in another tab. That win stands." action="Show it" run={takeUp} />;
  }
  if (detour === "link" && game.saved.value?.history.moves) {
    return (
      <Offer text="A link's position. A move replaces your own game." action="Back to it" run={takeUp} />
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
    return <b data-lesson>{`Par: fill the board within ${count(par!, "move")}.`}</b>;
  }
  if (lessons.now.value === "target") {
    return <b data-lesson>{`Target: finish in ${adviser.target.value} for three stars.`}</b>;
  }
}

/** The line under the board. A screen reader hears each move in it, whatever else it shows. */
export function Message({ session, firstVisit }: { session: Session; firstVisit: boolean }): JSX.Element {
  const { game, view } = session, { par } = session.link.board;
  const moves = view.moveCount.value, note = view.note.value;
  const outcome = !view.watching.value && game.outcome.value;
  const extra = view.playing.value && news(session);
  const usual = moves === 0 ? opening(session, firstVisit) : (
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
