/** A comparison in words. "It" is the better move. Lines, rows and columns count from 1. */
import type { Cause, Prospect, Take } from "../../../engine/azool/review/cause.ts";
import type { Comparison } from "../../../engine/azool/review/comparison.ts";
import { TILE_NAMES } from "../../../engine/azool/tiles.ts";
import { count } from "../../../engine/words.ts";

const tilesText = ({ taken, color }: Take): string => `${taken} ${TILE_NAMES[color]}`;

function goalText({ goal, index }: Cause & { kind: "bonus" }): string {
  return goal === "color" ? `all five ${TILE_NAMES[index]}` : `${goal} ${index + 1}`;
}

function ownText(points: string, cause?: Cause): string {
  if (!cause) return `It loses ${points} less on the floor.`;
  const tiles = tilesText(cause.pick);
  if (cause.kind === "floor") {
    return `It loses ${points} less on the floor: it avoids taking ${tiles} for −${cause.points}.`;
  }
  if (cause.kind === "bonus") {
    return `It earns ${points} more in bonuses: taking ${tiles} completes ${goalText(cause)}.`;
  }
  return `It scores ${points} more on the wall: taking ${tiles} fills line ${
    cause.row + 1
  }, for ${cause.points}.`;
}

function rivalText(points: string, rival: string, cause?: Cause): string {
  if (!cause) return `It takes ${points} from ${rival} this round.`;
  const tiles = tilesText(cause.pick);
  if (cause.kind === "floor") {
    return `It takes ${points} from ${rival}: it leaves ${tiles} to take, for −${cause.points} on the floor.`;
  }
  if (cause.kind === "bonus") {
    return `It takes ${points} from ${rival}: it stops ${tiles} from completing ${
      goalText(cause)
    }, for ${cause.points}.`;
  }
  return `It takes ${points} from ${rival}: it stops ${tiles} from filling line ${
    cause.row + 1
  }, for ${cause.points}.`;
}

function laterText(points: string, prospect: Prospect, mover: number, names: readonly string[]): string {
  switch (prospect.kind) {
    case "ends":
      return `It ends the game with this round, which is worth about ${points}.`;
    case "goes-on":
      return `It keeps the game going, which is worth about ${points}.`;
    case "marker":
      return `It gains about ${points} later on: it leads to starting the next round.`;
    case "unseen":
      return `It gains about ${points} over the many ways to go on, which no one line shows.`;
  }
  const own = prospect.seat === mover, rival = names[prospect.seat];
  const color = TILE_NAMES[prospect.color], row = prospect.row + 1;
  switch (prospect.kind) {
    case "tile":
      return own
        ? `It gains about ${points} later on: it gets ${color} onto row ${row} of the wall, to build on.`
        : `It gains about ${points} later on: it keeps ${rival} from getting ${color} onto row ${row} of the wall.`;
    case "started":
      return own
        ? `It gains about ${points} later on: it carries ${prospect.held} ${color} on line ${row} into the next round.`
        : `It gains about ${points} later on: it keeps ${rival} from carrying ${prospect.held} ${color} on line ${row} into the next round.`;
    case "stuck":
      return own
        ? `It gains about ${points} later on: line ${row} starts the next round free, and not stuck with ${prospect.held} ${color}.`
        : `It gains about ${points} later on: it leaves ${rival} stuck with ${prospect.held} ${color} on line ${row}.`;
  }
}

/** `names` are by seat, as they stand within a sentence. */
export function reasonText({ seat, reason }: Comparison, names: readonly string[]): string {
  const points = count(reason.points, "point");
  if (reason.part === "later") return laterText(points, reason.prospect, seat, names);
  if (reason.part === "rival") return rivalText(points, names[reason.seat], reason.cause);
  return ownText(points, reason.cause);
}

/** Why a hint's move is better than the next best. */
export function hintText(comparison: Comparison | undefined, names: readonly string[]): string {
  if (!comparison) return "No other move does better.";
  return `It beats the next best by ${comparison.loss} overall. ${reasonText(comparison, names)}`;
}
