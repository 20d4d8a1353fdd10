/** Why a move was better, in words. */
import type { Comparison } from "../../../engine/flood/reasons.ts";
import { say } from "../../../words/say.ts";
import { colorName } from "../../../words/color-name.ts";
import { sayList } from "../../../words/intl.ts";

/** The reason as a sentence, to follow one that names the better move. */
export function explain({ played, better, reason }: Comparison): string {
  const color = colorName(played.color);
  switch (reason.kind) {
    case "wasted":
      return say.flood.wasted({ color });
    case "clears":
      return say.floodReview.clears;
    case "waits": {
      const now = played.captures.length, later = now + reason.more.length;
      return say.floodReview.waits({ color, first: sayList([...reason.first].map(colorName)), later, now });
    }
    case "corner":
      return reason.moves === 0
        ? say.floodReview.takesCorner
        : say.floodReview.nearsCorner({ moves: reason.moves, otherwise: reason.moves + 1 });
    case "opens":
      return say.floodReview.opens({ cells: better.opens.length, color, fewer: played.opens.length });
    case "leaves":
      return say.floodReview.leaves({ moves: reason.moves, color, cells: reason.left.length });
  }
}
