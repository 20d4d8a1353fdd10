/** Deals boards by drawing seeds until one suits. A seed's board never changes, so the choice can. */
import { newSeed, seededRandom } from "../../random.ts";
import type { Board } from "../board.ts";
import { parOf } from "../ladder.ts";
import { lookAheadLine } from "../look-ahead.ts";
import { type BoardId, boardOf, makeBoardPath } from "../path.ts";
import { FIRST_GRADE } from "../puzzles.ts";
import { graphOf } from "./graph.ts";
import { provenPar } from "./par.ts";
import { finish, firstSolution, runPasses, widthsFor } from "./passes.ts";

const SPARE_MOVES = 2;

/** Enough tries that nearly every deal has a new board, and few enough to bound the time of the unluckiest. */
const LEVEL_TRIES = 120;
const PUZZLE_TRIES = 50;

/** The seed for a deal's try. After `most` they are the same for every deal, and a test shows that one soon suits. */
function seedFor(tried: number, most: number, nextSeed: () => string): string {
  return tried < most ? nextSeed() : `stock${tried - most}`;
}

/** The percentage of a level's deals that the greedy player wins: all up to level 6, and none from level 18. */
function greedyShare(level: number): number {
  return 100 * (18 - level) / (18 - 6);
}

/** Whether the first line or the quick effort's is that short. Every effort begins with those, so hints do as well. */
function hasLineWithin(board: Board, most: number): boolean {
  const graph = graphOf(board);
  let solution = firstSolution(graph);
  if (solution.moves.length > most && solution.lowerBound <= most) {
    solution = finish(runPasses(graph, solution, widthsFor(graph, solution.moves.length, "quick")));
  }
  return solution.moves.length <= most;
}

/** The path of a board of `level` with a line two moves under par. The higher the level, the less greed pays. */
export function dealLevel(level: number, nextSeed: () => string = newSeed): string {
  const par = parOf(level);
  let seed = nextSeed();
  const greedyWins = seededRandom(seed)(100) < greedyShare(level);
  for (let tried = 0;; seed = seedFor(++tried, LEVEL_TRIES, nextSeed)) {
    const id: BoardId = { kind: "level", level, seed };
    const board = boardOf(id);
    if (lookAheadLine(board, 1).length <= par !== greedyWins) continue;
    if (hasLineWithin(board, par - SPARE_MOVES)) return makeBoardPath(id);
  }
}

/** What a grade asks of a dealt board. */
interface Difficulty {
  /** The least by which look-ahead 1, 2 and so on must miss par. */
  misses: number[];
  /** A look-ahead that must solve it, which keeps a low grade from being harder than the next. */
  solvedBy?: number;
}

const DIFFICULTIES: Difficulty[] = [
  { misses: [], solvedBy: 1 },
  { misses: [], solvedBy: 2 },
  { misses: [1], solvedBy: 2 },
  { misses: [1], solvedBy: 3 },
  { misses: [1, 1], solvedBy: 3 },
  { misses: [1, 1], solvedBy: 4 },
  { misses: [1, 1, 1] },
  { misses: [2, 2, 1, 1] },
  { misses: [2, 2, 2, 2] },
  { misses: [3, 3, 3, 2] },
];

/** A shorter puzzle is over before there is anything to choose. */
const LEAST_PAR = 5;

/** Whether the puzzle of `seed` is as hard as `grade` promises. Each date's puzzle depends on this, so it is frozen. */
export function suitsGrade(grade: number, seed: string): boolean {
  const { misses, solvedBy } = DIFFICULTIES[grade - FIRST_GRADE];
  const board = boardOf({ kind: "puzzle", grade, seed }), par = provenPar(board);
  const miss = (depth: number): number => lookAheadLine(board, depth).length - par;
  if (par < LEAST_PAR || misses.some((least, i) => miss(i + 1) < least)) return false;
  return solvedBy === undefined || miss(solvedBy) === 0;
}

/** The path of a puzzle that suits `grade`. */
export function dealPuzzle(grade: number, nextSeed: () => string = newSeed): string {
  for (let tried = 0;; tried++) {
    const seed = seedFor(tried, PUZZLE_TRIES, nextSeed);
    if (suitsGrade(grade, seed)) return makeBoardPath({ kind: "puzzle", grade, seed });
  }
}
