/** How hard dealt levels and puzzles are for the reference players, what a deal costs, and why moves are lost. */
import process from "node:process";
import type { Board } from "../../engine/flood/board.ts";
import { replay } from "../../engine/flood/game.ts";
import { LEVELS } from "../../engine/flood/ladder.ts";
import { lookAheadLine } from "../../engine/flood/look-ahead.ts";
import { parseBoardPath } from "../../engine/flood/path.ts";
import { GRADES } from "../../engine/flood/puzzles.ts";
import { compareMoves } from "../../engine/flood/reasons.ts";
import { Coach } from "../../engine/flood/solver/coach.ts";
import { dealLevel, dealPuzzle } from "../../engine/flood/solver/deal.ts";
import { playableBoardOf } from "../../engine/flood/solver/par.ts";
import { finish } from "../../engine/flood/solver/passes.ts";
import { percentile, report } from "../report.ts";

const DEALS = 500;
const REVIEWS = 200;
const DEPTHS = [1, 2, 3, 4];

/** The boards of many deals, and the CPU time of the median deal and the slowest, once the code is warm. */
function sample(deal: (nextSeed: () => string) => string): { boards: Board[]; times: string } {
  let seed = 0;
  const times: number[] = [];
  const nextSeed = (): string => String(seed++);
  for (let i = 0; i < 50; i++) deal(nextSeed);
  const boards = Array.from({ length: DEALS }, () => {
    const before = process.cpuUsage(), path = deal(nextSeed), { user, system } = process.cpuUsage(before);
    times.push((user + system) / 1000);
    return playableBoardOf(parseBoardPath(path));
  });
  return { boards, times: [.5, 1].map((share) => percentile(times, share).toFixed(1)).join(", ") };
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function overPar(boards: Board[], depth: number): number[] {
  return boards.map((board) => lookAheadLine(board, depth).length - board.par!);
}

function percent(matches: boolean[]): string {
  return `${Math.round(100 * mean(matches.map(Number)))}%`;
}

function row(...cells: (string | number)[]): void {
  console.log(cells.map((cell) => String(cell).padEnd(14)).join("").trimEnd());
}

console.log(`${DEALS} deals each. A deal's CPU time is in ms: the median, and the most (goal: under 20).`);
row("Level", "Greedy wins", "Deal");
for (const level of LEVELS) {
  const { boards, times } = sample((nextSeed) => dealLevel(level, nextSeed));
  row(level, percent(overPar(boards, 1).map((over) => over <= 0)), times);
}

console.log(
  "\nFor each look-ahead: the puzzles it solves, and its mean moves over par. Goal for a deal: under 100.",
);
row("Grade", "Mean par", ...DEPTHS.map((depth) => `Look-ahead ${depth}`), "Deal");
for (const grade of GRADES) {
  const { boards, times } = sample((nextSeed) => dealPuzzle(grade, nextSeed));
  const results = DEPTHS.map((depth) => overPar(boards, depth))
    .map((overs) => `${percent(overs.map((over) => over === 0))}, ${mean(overs).toFixed(1)}`);
  row(grade, mean(boards.map(({ par }) => par!)).toFixed(1), ...results, times);
}

console.log(`\nThe reasons given for the greedy player's costly moves on ${REVIEWS} boards of level 10.`);
const kinds = Array.from({ length: REVIEWS }, (_, seed) => {
  const board = { ...playableBoardOf({ kind: "level", level: 10, seed: String(seed) }), par: null };
  const moves = lookAheadLine(board, 1);
  return finish(new Coach(board).review(moves)).steps.flatMap(({ lost, line }, i, steps) =>
    lost
      ? [
        compareMoves(board, replay(board, moves.slice(0, i)), moves[i] + steps[i + 1].line, line).reason.kind,
      ]
      : []
  );
}).flat();
for (const kind of new Set(kinds.toSorted())) report(kind, percent(kinds.map((other) => other === kind)));
