/** Deals ladder boards that can be won. */
import { newSeed } from "../../random.ts";
import { parOf } from "../ladder.ts";
import { type BoardId, boardOf, makeBoardPath } from "../path.ts";
import { solve } from "./solve.ts";

const SPARE_MOVES = 2;

/** The path of a board of `level` that every effort solves with two moves to spare. */
export function dealLevel(level: number, nextSeed: () => string = newSeed): string {
  for (;;) {
    const id: BoardId = { kind: "level", level, seed: nextSeed() };
    if (solve(boardOf(id), { effort: "quick" }).moves.length <= parOf(level) - SPARE_MOVES) {
      return makeBoardPath(id);
    }
  }
}
