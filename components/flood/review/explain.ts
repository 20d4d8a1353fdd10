/** Why a move was better, in words. */
import { COLOR_NAMES } from "../../../engine/colors.ts";
import type { Comparison } from "../../../engine/flood/reasons.ts";
import { count } from "../../../engine/words.ts";

function listColors(moves: string): string {
  const names = [...moves].map((color) => COLOR_NAMES[Number(color)]);
  return names.length === 1 ? names[0] : `${names.slice(0, -1).join(", ")} and ${names.at(-1)}`;
}

/** The reason as a sentence, to follow one that names the better move. */
export function explain({ played, better, reason }: Comparison): string {
  const worse = COLOR_NAMES[played.color];
  switch (reason.kind) {
    case "wasted":
      return `${worse} captured nothing.`;
    case "clears":
      return "It takes the last cells of its color, so you never need that color again.";
    case "waits": {
      const now = played.captures.length, later = now + reason.more.length;
      return `${worse} could wait: after ${
        listColors(reason.first)
      } it takes ${later} cells at once, not ${now}.`;
    }
    case "corner":
      return reason.moves === 0
        ? "It takes the farthest corner."
        : `It heads for the farthest corner, which is then ${count(reason.moves, "move")} away, not ${
          reason.moves + 1
        }.`;
    case "opens":
      return `It brings ${better.opens.length} new cells in reach, and ${worse} ${
        played.opens.length ? `only ${played.opens.length}` : "none"
      }.`;
    case "leaves":
      return `It fills the board in ${
        count(reason.moves, "more move")
      }. With ${worse}, the shortest way we found still leaves ${count(reason.left.length, "cell")}.`;
  }
}
