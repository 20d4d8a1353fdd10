import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Session } from "../../../browser/flood/session.ts";
import { challengeQuery } from "../../../engine/flood/link.ts";
import { count } from "../../../engine/words.ts";
import { GroupWays } from "../../groups/ChallengeLink.tsx";
import { instead } from "../../site/instead.ts";
import { Stars } from "../../site/Stars.tsx";
import { GradeProgress } from "../puzzles/GradeProgress.tsx";
import { priceOf, stakes } from "../words.ts";
import { wayOn } from "./ways.ts";

export interface ResultProps {
  session: Session;
  /** A main button that shares the result, ahead of the way on. */
  Share?: ComponentType<{ session: Session }>;
}

function headline(session: Session): string {
  if (session.game.outcome.value === "lost") return "Out of moves";
  if (session.result.toppedLadder.value) return "Ladder complete!";
  if (session.link.grade) return "Solved!";
  return session.link.level ? `Level ${session.link.level} won!` : "You won!";
}

function againstTarget(moves: number, target: number | undefined): string {
  const taken = count(moves, "move");
  if (target === undefined) return `${taken}.`;
  if (moves < target) return `${taken}: you beat the solver's ${target}!`;
  return moves === target
    ? `${taken}, right on target.`
    : `${taken}, ${moves - target} over the target of ${target}.`;
}

function againstChallenge(moves: number, beat: number, withHelp = false): string {
  const mark = withHelp ? " (made with help)" : "";
  if (moves === beat) return `You tied the challenge of ${beat}${mark}.`;
  return `You ${moves < beat ? "beat" : "missed"} the challenge of ${beat}${mark}.`;
}

function verdict({ link, game }: Session, target: number | undefined, stars: number): string {
  const moves = game.played.value.length, { beat, withHelp } = game.challenge.value;
  const left = link.board.cells.length - game.positionAt(game.played.value).size;
  if (left > 0) return `${count(left, "cell")} left after ${count(moves, "move")}.`;
  return [
    link.grade ? `${count(moves, "move")}, the fewest possible.` : againstTarget(moves, target),
    beat && againstChallenge(moves, beat, withHelp),
    game.report.value?.assisted && !stars && `Assisted, so no ${stakes(game)}.`,
  ].filter(Boolean).join(" ");
}

/** What became of the report, and what the server answered. */
function Receipt({ session }: { session: Session }): JSX.Element {
  const delivery = session.result.delivery.value, tally = session.result.receipt.value?.record;
  const { grade } = session.link;
  return (
    <>
      <div role="status">
        {delivery && delivery.state !== "sent" && (
          <p class="notice mt-3 text-sm" data-unsent>
            {delivery.state === "waiting"
              ? "Not saved yet: the server can't be reached. Play on. This result is kept here and will be sent again."
              : `This game could not be recorded. ${delivery.message}`}
          </p>
        )}
      </div>
      {grade && <GradeProgress session={session} grade={grade} />}
      {tally && !grade && (
        <p class="text-xs text-muted" data-record>
          {`Your average: ${tally.average}, best: ${tally.best}, in ${count(tally.wins, "win")}.`}
        </p>
      )}
    </>
  );
}

/** The end of a link's line, which nobody played here. */
function Unrecorded({ session }: { session: Session }): JSX.Element {
  const taken = count(session.game.played.value.length, "move");
  return (
    <>
      <h2>{session.game.outcome.value === "won" ? `Filled in ${taken}` : "Out of moves"}</h2>
      <p class="verdict">These moves came from a link, so this game was not recorded.</p>
      <p class="ways">
        <a class="btn-main" href={session.link.path} data-next onClick={instead(() => session.restart())}>
          Play this board
        </a>
      </p>
    </>
  );
}

function Recorded({ session, Share }: ResultProps): JSX.Element {
  const { game, result, adviser } = session;
  const won = game.outcome.value === "won", stars = result.stars.value;
  const target = result.receipt.value?.target ?? adviser.target.value;
  const [next, label] = wayOn(session);
  const shares = Share && game.report.value;
  // A puzzle always has a line to find, so after a loss the way on is another try.
  const again = !won && session.link.kind === "puzzle";
  return (
    <>
      <h2>
        {headline(session)}
        {won && <Stars count={stars} />}
      </h2>
      <p class="verdict">{verdict(session, target, stars)}</p>
      {shares && (
        <div class="daily-share">
          <Share session={session} />
        </div>
      )}
      <p class="ways">
        <a class={shares || again ? "btn" : "btn-main"} href={next} data-next>{label}</a>
        <a
          class={again ? "btn-main" : "btn"}
          href={[`${session.link.path}?moves=&undos=1`, challengeQuery(session.link)].filter(Boolean).join(
            "&",
          )}
          onClick={instead(() => session.restart())}
        >
          Retry
        </a>
        <button type="button" class="btn if-scripts" onClick={() => session.view.show("review")}>
          Review
        </button>
      </p>
      {stars < 3 && !game.helped.value && (
        <p class="if-scripts text-xs text-muted" data-price>{priceOf(game, "a review")}</p>
      )}
      <GroupWays path={session.link.path} invited={game.challenge.value.group} />
      <Receipt session={session} />
    </>
  );
}

/** How the game ended, and the ways on, in the place of the colors. */
export function Result({ session, Share }: ResultProps): JSX.Element {
  const { report, outcome } = session.game, card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // A game that ended just now, and not one that the page opened on. The way on is then one Tab away.
    if (report.value && !document.documentElement.dataset.resuming) {
      card.current!.focus({ preventScroll: true });
      card.current!.querySelector(".daily-share, [data-next]")!.scrollIntoView({ block: "nearest" });
    }
    // The next game begins at its start cell, which a short screen has scrolled away.
    return () => scrollTo(0, 0);
  }, []);
  return (
    <section ref={card} class="result" data-outcome={outcome.value} aria-label="Result" tabIndex={-1}>
      {report.value || session.result.receipt.value
        ? <Recorded session={session} Share={Share} />
        : <Unrecorded session={session} />}
    </section>
  );
}
