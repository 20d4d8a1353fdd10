import { assert } from "@std/assert";
import { parOf } from "../../../engine/flood/ladder.ts";
import { lookAheadLine } from "../../../engine/flood/look-ahead.ts";
import { dealLevel } from "../../../engine/flood/solver/deal.ts";
import { boardAt } from "./support.ts";

Deno.test("the greedy player wins ever fewer of the ladder's deals", () => {
  let seed = 0;
  const bands = [[4, 90, 100], [6, 90, 100], [9, 66, 89], [12, 30, 65], [15, 11, 40], [18, 0, 10], [
    24,
    0,
    10,
  ]];
  for (const [level, least, most] of bands) {
    const boards = Array.from({ length: 100 }, () => boardAt(dealLevel(level, () => String(seed++))));
    const wins = boards.filter((board) => lookAheadLine(board, 1).length <= parOf(level)).length;
    assert(wins >= least && wins <= most, `${wins} wins in 100 at level ${level}`);
  }
});
