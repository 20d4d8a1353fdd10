import type { JSX } from "preact";
import type { Rating } from "../../engine/record/rating.ts";
import { sayNumber } from "../../words/intl.ts";
import { say } from "../../words/say.ts";

/** The player's rating in the game `kind`, or how to get one. */
export function RatingNote({ kind, rating }: { kind: string; rating: Rating | null }): JSX.Element {
  if (!rating) return <p class="text-muted">{say.stats.noRating}</p>;
  return (
    <p data-rating={rating.rating}>
      <a class="link" href={`/stats#${kind}`}>{say.stats.yourRating({ rating: rating.rating })}</a>{" "}
      <span class="text-muted">± {sayNumber(2 * rating.deviation)}</span>
    </p>
  );
}
