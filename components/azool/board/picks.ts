/** The first half of a move: the tiles of one color in one place. */
import type { Move } from "../../../engine/azool/moves.ts";

export type TilePick = Omit<Move, "to">;

export function isSamePick(a: TilePick, b?: TilePick): boolean {
  return a.from === b?.from && a.color === b.color;
}
