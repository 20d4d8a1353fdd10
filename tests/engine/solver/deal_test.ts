import { assert, assertEquals } from "@std/assert";
import { LEVELS, parOf } from "../../../engine/flood/ladder.ts";
import { lookAheadLine } from "../../../engine/flood/look-ahead.ts";
import { GRADES } from "../../../engine/flood/puzzles.ts";
import { dealLevel, dealPuzzle } from "../../../engine/flood/solver/deal.ts";
import { provenPar } from "../../../engine/flood/solver/par.ts";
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

Deno.test("dealt puzzles defeat deeper look-ahead, and by more, as the grade rises", () => {
  let seed = 0, lastMiss = -1;
  for (const grade of GRADES) {
    const boards = Array.from({ length: 40 }, () => boardAt(dealPuzzle(grade, () => String(seed++))));
    const pars = boards.map(provenPar);
    const misses = [1, 2, 3].map((depth) =>
      boards.map((board, i) => lookAheadLine(board, depth).length - pars[i])
    );
    const solvesAny = misses.map((over) => over.includes(0));
    assertEquals(solvesAny, [grade < 3, grade < 5, grade < 7], `grade ${grade}`);
    if (grade === 1) assertEquals(Math.max(...misses[0]), 0);
    const miss = misses.flat().reduce((sum, over) => sum + over);
    assert(miss > lastMiss, `grade ${grade} is missed by ${miss} moves, and the one before by ${lastMiss}`);
    lastMiss = miss;
  }
});

Deno.test("a deal that draws no suitable seed soon ends on a stock one", () => {
  const paths = ["a", "b", "c"].flatMap((seed) => [
    ...LEVELS.map((level) => dealLevel(level, () => seed)),
    ...GRADES.map((grade) => dealPuzzle(grade, () => seed)),
  ]);
  const stock = paths.flatMap((path) => /stock(\d+)$/.exec(path)?.[1] ?? []).map(Number);
  assert(stock.length > 0 && Math.max(...stock) < 30, `${stock}`);
});
