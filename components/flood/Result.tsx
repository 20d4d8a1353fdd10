import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { knownLevel } from "../../browser/flood/saved.ts";
import type { Session } from "../../browser/flood/session.ts";
import { Stars } from "../site/Stars.tsx";
import { LAST_LEVEL, starsFor } from "../../engine/flood/ladder.ts";
import { count } from "../../engine/words.ts";
import { type Actions, newBoardPath } from "./actions.ts";

/** The main button's path and words. Before the server answers, the device's own idea of the level stands in. */
function wayOn(session: Session): [path: string, label: string] {
  const { level, kind } = session.link;
  if (!level || session.outcome.value === "lost") {
    return [newBoardPath(session.link), kind === "daily" ? "Free play" : "New board"];
  }
  const known = session.report.value && knownLevel();
  const guess = level < LAST_LEVEL ? Math.max(level + 1, known ?? 0) : known ?? level;
  const path = session.receipt.value?.next ?? `/level/${guess}`;
  return [path, path === "/finale" ? "See the finale" : `Play level ${path.split("/")[2]}`];
}

function verdict(moves: number, target: number | undefined, beat: number | undefined): string {
  const taken = count(moves, "move");
  const gap = moves - (target ?? NaN);
  const judged = gap < 0
    ? `${taken}: you beat the solver's ${target}!`
    : gap === 0
    ? `${taken}, right on target.`
    : gap > 0
    ? `${taken}, ${gap} over the target of ${target}.`
    : `${taken}.`;
  if (!beat) return judged;
  return `${judged} ${
    moves < beat ? "You beat" : moves > beat ? "You missed" : "You tied"
  } the challenge of ${beat}.`;
}

interface Props {
  session: Session;
  actions: Actions;
  /** Details that load later. */
  children: ComponentChildren;
}

/** How the game ended, and the ways on. The finished board stays in view. */
export function Result({ session, actions, children }: Props): JSX.Element {
  const { level, path, board } = session.link;
  const outcome = session.outcome.value, won = outcome === "won";
  const report = session.report.value, receipt = session.receipt.value, delivery = session.delivery.value;
  const moves = session.played.value.length, target = receipt?.target ?? session.target.value;
  const stars = receipt?.stars ?? (report && target && !report.assisted ? starsFor(moves, target) : 0);
  const left = board.cells.length - session.position.value.size;
  const [next, label] = wayOn(session);
  const ways = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (report && !receipt) ways.current!.scrollIntoView({ block: "nearest" });
  }, []);

  return (
    <section class="result card" data-outcome={outcome} aria-label="Result">
      <h2 class="heading flex items-center justify-between text-2xl">
        {!won
          ? "Out of moves"
          : receipt?.next === "/finale"
          ? "Ladder complete!"
          : level
          ? `Level ${level} won!`
          : "You won!"}
        {won && (report || receipt) && <Stars count={stars} />}
      </h2>
      <p class="text-muted">
        {won
          ? verdict(moves, target, session.beat.value)
          : `${count(left, "cell")} left after ${count(moves, "move")}.`}
        {won && report?.assisted && !stars && " Assisted, so no stars."}
      </p>
      <p class="ways" ref={ways}>
        <a class="btn-main" href={next} data-next>{label}</a>
        <a
          class="btn"
          href={`${path}?moves=&undos=1`}
          onClick={(event) => (event.preventDefault(), session.restart())}
        >
          Retry
        </a>
        <button type="button" class="btn" disabled={!session.ready.value} onClick={actions.review}>
          Review
        </button>
      </p>
      <div role="status">
        {delivery && delivery.state !== "sent" && (
          <p class="notice mt-3 text-sm" data-unsent>
            {delivery.state === "waiting"
              ? "Not saved yet: the server can't be reached. Play on. This result is kept here and will be sent again."
              : `This game could not be recorded. ${delivery.message}`}
          </p>
        )}
      </div>
      {receipt?.record && (
        <p class="mt-3 text-sm text-muted" data-record>
          {`Your average: ${receipt.record.average}, best: ${receipt.record.best}, in ${
            count(receipt.record.wins, "win")
          }.`}
        </p>
      )}
      {children}
    </section>
  );
}
