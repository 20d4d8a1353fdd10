import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { parseReviewLink } from "../../../engine/azool/review/link.ts";
import { turnsOf } from "../../../engine/azool/game.ts";
import { guessSeats } from "../../../engine/azool/setup.ts";
import { InputError } from "../../../engine/errors.ts";
import { packTranscript } from "../../../engine/azool/packed.ts";
import { azoolOnline } from "../online.tsx";
import { RematchCall } from "../../tables/Rematch.tsx";
import { occupants } from "../occupants.ts";
import { Review } from "./Review.tsx";
import type { ReviewedGame } from "./run.ts";
import { sayError } from "../../../words/error.ts";
import { say } from "../../../words/say.ts";

export interface ReviewPageProps {
  /** By default, the game in the address's fragment. */
  game?: ReviewedGame;
  /** The URL of the bots' worker. */
  worker: string;
}

type Page = ReviewedGame | { fault: string };

function pageOf(fragment: string): Page {
  try {
    const { transcript, you, side, move } = parseReviewLink(fragment);
    const { seats, names } = guessSeats(transcript.players, transcript.names);
    const mover = move === undefined ? undefined : turnsOf(transcript)[move]?.state.turn;
    return {
      transcript,
      players: occupants(seats, names, you, transcript.absences),
      home: you ?? side ?? mover ?? Math.max(0, seats.indexOf("human")),
    };
  } catch (error) {
    if (error instanceof InputError) {
      return {
        fault: sayError(error, say.gameErrors.azool, say.gameErrors.azoolMoves, say.gameErrors.transcripts),
      };
    }
    throw error;
  }
}

/** It is drawn in the browser alone: the server cannot read a fragment, and a long game is costly to draw. */
export function ReviewPage({ game, worker }: ReviewPageProps): JSX.Element {
  const [page, setPage] = useState<Page>();
  useLayoutEffect(() => {
    const follow = (): void => setPage(game ?? pageOf(location.hash));
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  if (page && "fault" in page) {
    return (
      <div class="mx-auto grid max-w-md justify-items-start gap-4 px-1 pt-4">
        <h1 class="title">{say.azoolReview.title}</h1>
        <p class="notice break-words" role="alert">{page.fault}</p>
        <a class="btn-main" href="/azool">{say.azoolReview.exit}</a>
      </div>
    );
  }
  // Until there is a game, the footer is kept out of sight, where it can move unseen.
  return (
    <div class="min-h-screen">
      <h1 class="sr-only">{say.azoolReview.title}</h1>
      {!page && (
        <noscript>
          <p class="notice mx-auto max-w-md">{say.azoolReview.needsScript}</p>
        </noscript>
      )}
      {page && <Review key={page} {...page} worker={worker} />}
      {page && <RematchCall game={azoolOnline} played={packTranscript(page.transcript)} />}
    </div>
  );
}
