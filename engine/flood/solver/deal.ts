/** Deals ladder boards that can be won. */
import { newSeed } from "../../random.ts";
import { parOf } from "../ladder.ts";
import { type BoardId, boardOf, makeBoardPath } from "../path.ts";
import { graphOf } from "./graph.ts";
import { finish, firstSolution, runPasses, widthsFor } from "./passes.ts";

const SPARE_MOVES = 2;

/**
 * The path of a board of `level` with a line two moves under par. The line is the greedy one or the quick effort's.
 * Every effort begins with those two, so hints find one at least as short.
 */
export function dealLevel(level: number, nextSeed: () => string = newSeed): string {
  const most = parOf(level) - SPARE_MOVES;
  for (;;) {
    const id: BoardId = { kind: "level", level, seed: nextSeed() };
    const graph = graphOf(boardOf(id));
    let solution = firstSolution(graph);
    if (solution.moves.length > most && solution.lowerBound <= most) {
      solution = finish(runPasses(graph, solution, widthsFor(graph, solution.moves.length, "quick")));
    }
    if (solution.moves.length <= most) return makeBoardPath(id);
  }
}
