/**
 * Duel's solver against reference margins, its time and memory, and the bots against each other.
 *
 * `DUEL_RIVAL` may be the path of another solver's executable. It is run with a board's cells and the moves so far as
 * its two arguments, and prints its color and the milliseconds of CPU that it took.
 */
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import process from "node:process";
import { seededCells } from "../../engine/duel/board.ts";
import { BOTS } from "../../engine/duel/bot-names.ts";
import { chooseMove } from "../../engine/duel/bots.ts";
import { isOver, play, type Position, startPosition } from "../../engine/duel/game.ts";
import { reviewGame } from "../../engine/duel/review.ts";
import { Solver } from "../../engine/duel/solver/solver.ts";
import { fairSeed } from "../../engine/duel/stock.ts";
import { type Contestant, playMatch } from "../../tasks/duel/match.ts";
import { describeShare } from "../../tasks/match.ts";
import { percentile, report } from "../report.ts";

const ALL_MARGINS = new URL("../../../shared/data/duel/margins.tsv", import.meta.url);
const SOME_MARGINS = new URL("../../tests/fixtures/duel/margins.tsv", import.meta.url);
const RIVAL = Deno.env.get("DUEL_RIVAL");
const RIVAL_BOARDS = 20, RIVAL_GAMES = 20, REVIEWS = 10;

function cpuMs(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function spread(values: number[]): string {
  return `${percentile(values, 0.5).toFixed(0)}, ${Math.max(...values).toFixed(0)}`;
}

function askRival({ cells, moves }: Position): { color: number; ms: number } {
  const [color, ms] = execFileSync(RIVAL!, [cells, moves], { encoding: "utf8" }).split(/\s+/).map(Number);
  return { color, ms };
}

function openings(): void {
  const text = Deno.readTextFileSync(existsSync(ALL_MARGINS) ? ALL_MARGINS : SOME_MARGINS);
  const rows = text.trim().split("\n").map((line) => line.split("\t"));
  const times: number[] = [], rivalTimes: number[] = [], searched: number[] = [];
  const memoryBefore = Deno.memoryUsage().rss, solver = new Solver();
  let same = 0, memory = 0;
  for (const [cells, margin] of rows) {
    const start = startPosition(cells);
    solver.searched = 0;
    times.push(cpuMs(() => same += Number(solver.solve(start).margin === Number(margin))));
    searched.push(solver.searched / 1000);
    memory = Math.max(memory, Deno.memoryUsage().rss - memoryBefore);
    if (RIVAL && rivalTimes.length < RIVAL_BOARDS) rivalTimes.push(askRival(start).ms);
  }
  report("Reference margins reproduced", `${same} of ${rows.length}`, "all");
  report("Opening: ms of CPU, median and most", spread(times), "median at most 200");
  report("Opening: thousands of positions, median and most", spread(searched));
  report("Growth in resident memory", `${(memory / 1e6).toFixed(0)} MB`, "at most 64 MB");
  if (!RIVAL) return;
  const ours = times.slice(0, RIVAL_BOARDS), share = percentile(ours, 0.5) / percentile(rivalTimes, 0.5);
  report(`First ${ours.length} openings: our ms of CPU, median and most`, spread(ours));
  report(`First ${ours.length} openings: the rival's`, spread(rivalTimes));
  report("Our median as a share of the rival's", share.toFixed(2), "at most 0.33");
}

function reviews(): void {
  const times = Array.from({ length: REVIEWS }, (_, i) => {
    let position = startPosition(seededCells(fairSeed(i)));
    while (!isOver(position)) position = play(position, chooseMove(position, "bot3"));
    return cpuMs(() => reviewGame(position.cells, position.moves));
  });
  report("A game's review: ms of CPU, median and most", spread(times));
}

function match(name: string, bots: Contestant[], games: number, goal: string): void {
  const { wins, draws } = playMatch(bots, games);
  report(`${name}: points of ${games}`, describeShare(wins[0], games), goal);
  report(`${name}: won, drawn, lost`, [wins[0] - draws / 2, draws, wins[1] - draws / 2].join(", "));
}

openings();
reviews();
for (let i = 1; i < BOTS.length; i++) {
  match(
    `${BOTS[i]} against ${BOTS[i - 1]}`,
    [BOTS[i], BOTS[i - 1]],
    BOTS[i] === "bot5" ? 200 : 1000,
    "60-85%",
  );
}
if (RIVAL) {
  match(
    "bot5 against the rival",
    ["bot5", (position) => askRival(position).color],
    RIVAL_GAMES,
    "no loss",
  );
}
