import type { JSX } from "preact";
import type { Rating } from "../../engine/record/rating.ts";

/** The player's rating in the game `kind`, or how to get one. */
export function RatingNote({ kind, rating }: { kind: string; rating: Rating | null }): JSX.Element {
  if (!rating) return <p class="text-muted">Play one bot, without help, to get a rating of your own.</p>;
  return (
    <p data-rating={rating.rating}>
      <a class="link" href={`/stats#${kind}`}>Your rating is {rating.rating}</a>{" "}
      <span class="text-muted">± {2 * rating.deviation}</span>
    </p>
  );
}
