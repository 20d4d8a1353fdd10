import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Session } from "../../../browser/flood/session.ts";
import { GroupWays } from "../../groups/ChallengeLink.tsx";
import { instead } from "../../site/instead.ts";
import { Stars } from "../../site/Stars.tsx";
import { GradeProgress } from "../puzzles/GradeProgress.tsx";
import { retryPath } from "./new-board.ts";
import { headline, reviewInvitation, tallyLine, unsentNotice, verdict } from "./result-words.ts";
import { wayOn } from "./ways.ts";
import { say } from "../../../words/say.ts";

export interface ResultProps {
  session: Session;
  /** A main button that shares the result, in place of the usual one. */
  Share?: ComponentType<{ session: Session }>;
}

/** The end of a link's line, which nobody played here. */
function Unrecorded({ session }: { session: Session }): JSX.Element {
  const moves = session.game.played.value.length;
  return (
    <>
      <h2>
        {session.game.outcome.value === "won" ? say.floodResult.filled({ moves }) : say.floodResult.lost}
      </h2>
      <p class="verdict">{say.floodResult.unrecorded}</p>
      <p class="ways">
        <a class="btn-main" href={session.link.path} data-next onClick={instead(() => session.restart())}>
          {say.floodResult.playBoard}
        </a>
      </p>
    </>
  );
}

/** The way on, and beside it Share after a win or Retry after a loss. */
function Ways({ session, Share }: ResultProps): JSX.Element {
  const { link, game, view } = session, won = game.outcome.value === "won";
  const [next, label] = wayOn(session), OwnShare = won && game.report.value && Share;
  // A puzzle always has a line to find, so after a loss the way on is another try.
  const again = !won && link.kind === "puzzle";
  return (
    <>
      {OwnShare && (
        <div class="daily-share">
          <OwnShare session={session} />
        </div>
      )}
      <p class="ways">
        <a class={OwnShare || again ? "btn" : "btn-main"} href={next} data-next>{label}</a>
        {won && !OwnShare && (
          <button type="button" class="btn if-scripts" onClick={() => view.show("share")}>
            {say.flood.share}
          </button>
        )}
        {!won && (
          <a
            class={again ? "btn-main" : "btn"}
            href={retryPath(link)}
            onClick={instead(() => session.restart())}
          >
            {say.flood.retry}
          </a>
        )}
      </p>
    </>
  );
}

function Recorded({ session, Share }: ResultProps): JSX.Element {
  const { link: { path, grade }, game, result, view } = session;
  const unsent = unsentNotice(session), tally = result.record.value?.record;
  return (
    <>
      <h2>
        {headline(session)}
        {game.outcome.value === "won" && <Stars count={result.stars.value} />}
      </h2>
      <p class="verdict">{verdict(session)}</p>
      <Ways session={session} Share={Share} />
      <GroupWays path={path} invited={game.challenge.value.group} />
      <div role="status">{unsent && <p class="notice mt-3 text-sm" data-unsent>{unsent}</p>}</div>
      {grade && <GradeProgress session={session} grade={grade} />}
      <p class="to-review if-scripts">
        {reviewInvitation(session)}{" "}
        <button type="button" class="link" data-opens="review" onClick={() => view.show("review")}>
          {say.floodResult.review}
        </button>
      </p>
      {tally && !grade && <p class="text-xs text-muted" data-record>{tallyLine(session.link, tally)}</p>}
    </>
  );
}

function Card({ session, Share }: ResultProps): JSX.Element {
  const { game, result } = session, card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // The way on is then one Tab away.
    if (result.justEnded.value) {
      card.current!.focus({ preventScroll: true });
      card.current!.querySelector(".daily-share, [data-next]")!.scrollIntoView({ block: "nearest" });
    }
    // The next game begins at its start cell, which a short screen has scrolled away.
    return () => scrollTo(0, 0);
  }, []);
  return (
    <section
      ref={card}
      class="result"
      data-outcome={game.outcome.value}
      aria-label={say.floodResult.result}
      tabIndex={-1}
    >
      {game.report.value || result.receipt.value
        ? <Recorded session={session} Share={Share} />
        : <Unrecorded session={session} />}
    </section>
  );
}

/** Once the game is over: how it ended, and the way on, in the place of the colors. */
export function Result(props: ResultProps): JSX.Element | null {
  return props.session.game.outcome.value && <Card {...props} />;
}
