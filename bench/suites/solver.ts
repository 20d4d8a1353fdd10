/**
 * The solver's counts on public sets of boards, and its CPU time beside that of Simon Tatham's `sgt-flood`.
 * `--full` adds the deep effort on all of b24c6n1000 and the memory of the largest searches. `--prove` runs the exact
 * effort on all of b24c6n1000 instead.
 */
import { existsSync } from "node:fs";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { type Board, withStart } from "../../engine/flood/board.ts";
import { parseBoard } from "../../engine/flood/formats/parse.ts";
import { captures, outcomeOf, play, replay, startPosition } from "../../engine/flood/game.ts";
import { boardOf, parseBoardPath } from "../../engine/flood/path.ts";
import { Coach, isUnwinnable } from "../../engine/flood/solver/coach.ts";
import { finish } from "../../engine/flood/solver/passes.ts";
import { type Effort, solve } from "../../engine/flood/solver/solve.ts";
import { targetOf } from "../../engine/flood/solver/target.ts";

/** A board and the count that its source gives for it. */
interface Case {
  board: Board;
  count: number;
}

interface Run {
  total: number;
  /** The source's total for the same boards. */
  listed: number;
  proven: number;
  /** CPU milliseconds a board, least first. */
  times: number[];
}

const DATA = new URL("../../../shared/data/flood/", import.meta.url);
const TATHAM = [...(Deno.env.get("PATH") ?? "").split(":"), "/usr/games"]
  .map((folder) => `${folder}/sgt-flood`).find((path) => existsSync(path));

let peakMemory = 0;

function report(name: string, figure: string, goal?: string, met?: boolean): void {
  const verdict = goal ? `goal ${goal}${met ? "" : "  MISSED"}` : "";
  console.log(`${name.padEnd(40)}${figure.padEnd(46)}${verdict}`.trimEnd());
}

function cpuTime(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);
const mean = (values: number[]): number => sum(values) / values.length;
const median = (sorted: number[]): number => sorted[sorted.length >> 1];
const ms = (time: number): string => `${Number(time.toPrecision(2))} ms`;
const boardAt = (path: string): Board => boardOf(parseBoardPath(path));

function caseOf(text: string, count: string, start = ""): Case {
  return { board: { ...withStart(parseBoard(text).board, start), par: null }, count: Number(count) };
}

function readData(name: string, separator = "\n"): string[] {
  return Deno.readTextFileSync(new URL(name, DATA)).trim().split(separator);
}

function readCases(name: string): Case[] {
  return readData(name).map((line) => caseOf(line, line.split("\t")[2]));
}

function noteMemory(): void {
  peakMemory = Math.max(peakMemory, Deno.memoryUsage().rss / 1e6);
}

function run(cases: Case[], effort: Effort): Run {
  let total = 0, proven = 0;
  const times = cases.map(({ board }) => {
    let moves = "";
    const time = cpuTime(() => {
      const solution = solve(board, { effort });
      moves = solution.moves;
      if (solution.optimal) proven++;
    });
    noteMemory();
    if (outcomeOf(board, replay(board, moves)) !== "won") throw new Error(`${moves} leaves ${board.cells}`);
    total += moves.length;
    return time;
  });
  return { total, listed: sum(cases.map(({ count }) => count)), proven, times: times.sort((a, b) => a - b) };
}

function describe({ total, proven, times }: Run): string {
  return `${total} moves, ${proven} proven, ${ms(mean(times))}`;
}

/** Boards from `sgt-flood`, which solves each to set its limit, and the user time that it took for one. */
function askTatham(program: string, side: number, boards: number): { cases: Case[]; time: number } {
  // The shell's `times` ends with its children's user and system time.
  const script = `"$0" --generate ${boards} '${side}x${side}c6m0#bench' && times`;
  const { stdout, success } = new Deno.Command("sh", { args: ["-c", script, program] }).outputSync();
  if (!success) throw new Error(`${program} failed.`);
  const lines = new TextDecoder().decode(stdout).trim().split("\n");
  const [minutes, seconds] = lines.at(-1)!.replace(",", ".").split(/[ms]/).map(Number);
  const cases = lines.slice(0, boards).map((id) => caseOf(id, id.split(",")[1]));
  return { cases, time: (minutes * 60 + seconds) * 1000 / boards };
}

function compareWithTatham(program: string): void {
  const rounds: [side: number, boards: number, goals: [Effort, number][]][] = [
    [24, 40, [["quick", 1 / 40], ["normal", 1 / 5], ["deep", 15]]],
    [14, 200, [["exact", 0.4]]],
  ];
  for (const [side, boards, goals] of rounds) {
    const { cases, time } = askTatham(program, side, boards);
    report(`sgt-flood, ${boards} of ${side}x${side}`, `${sum(cases.map((c) => c.count))} moves, ${ms(time)}`);
    for (const [effort, goal] of goals) {
      const result = run(cases, effort), ratio = mean(result.times) / time;
      report(`  ${effort}`, `${describe(result)}, ${ratio.toPrecision(2)}x`, `${goal}x`, ratio <= goal);
    }
  }
}

function checkCounts(): void {
  const pc19 = readCases("pc19.tsv"), large = readCases("b24c6n1000.tsv"), optimal = readCases("optimal.tsv");
  for (const [effort, goal] of [["quick", 20250], ["normal", 20115]] as const) {
    const result = run(pc19, effort);
    report(`pc19, ${effort}`, describe(result), `${goal}`, result.total <= goal);
  }
  const exact = run(pc19, "exact");
  report("pc19, exact", describe(exact), "20086, all proven", exact.total === 20086 && exact.proven === 1000);
  for (const [effort, goal] of [["quick", 5.5], ["normal", 1.6]] as const) {
    const result = run(large, effort), excess = 100 * (result.total / result.listed - 1);
    report(
      `b24c6n1000, ${effort}`,
      `${describe(result)}, +${excess.toFixed(2)}%`,
      `+${goal}%`,
      excess <= goal,
    );
  }
  for (const [least, most] of [[4, 17], [18, 18], [20, 20], [22, 22], [24, 24]]) {
    const cases = optimal.filter(({ board }) => board.width >= least && board.width <= most);
    const { total, listed, proven, times } = run(cases, "exact");
    report(
      `optimal.tsv, exact, side ${least === most ? most : `${least}-${most}`}`,
      `${proven} of ${cases.length} proven, median ${ms(median(times))}, most ${ms(times.at(-1)!)}`,
      most > 20 ? undefined : "all proven, median 2000 ms",
      total === listed && proven === cases.length && median(times) <= 2000,
    );
  }
}

function proveHardSets(): void {
  const optima = readData("floodtest-200.optimal.txt");
  const sets = {
    "99problems": readCases("99problems.tsv"),
    "floodtest-200": readData("floodtest-200.txt", "\n\n").map((grid, i) => caseOf(grid, optima[i], "c")),
  };
  for (const [name, cases] of Object.entries(sets)) {
    const result = run(cases, "exact"), { total, listed, proven } = result;
    report(
      `${name}, exact`,
      describe(result),
      `${listed}, all proven`,
      total === listed && proven === cases.length,
    );
  }
}

/** The whole command's time on the clock, with one job and with two. */
function compareJobs(): void {
  const file = fileURLToPath(new URL("floodtest-200.txt", DATA));
  const [one, two] = ["1", "2"].map((jobs) => {
    const args = ["task", "solve", "--effort", "exact", "--start", "c", "--jobs", jobs, file];
    const began = performance.now();
    if (!new Deno.Command(Deno.execPath(), { args }).outputSync().success) throw new Error("solve failed.");
    return performance.now() - began;
  });
  report(
    "floodtest-200, 1 and 2 jobs",
    `${ms(one)}, ${ms(two)}, ${(one / two).toFixed(2)}x`,
    "1.7x",
    one / two >= 1.7,
  );
}

/** The game of a player who always takes the most cells, or the fewest, until it is over. */
function simpleGame(board: Board, taste: "most" | "fewest"): string {
  let position = startPosition(board), moves = "";
  while (!outcomeOf(board, position)) {
    const gains = Array.from({ length: board.colors }, (_, color) => captures(board, position, color).length);
    const color = gains.indexOf(taste === "most" ? Math.max(...gains) : Math.min(...gains.filter(Boolean)));
    position = play(board, position, color);
    moves += color;
  }
  return moves;
}

function timeCoaching(): void {
  const time = (
    name: string,
    path: string,
    count: number,
    job: (board: Board) => unknown,
    goal?: number,
  ): void => {
    const boards = Array.from({ length: count }, (_, seed) => boardAt(`${path}/${seed}`));
    const each = mean(boards.map((board) => cpuTime(() => job(board))));
    report(name, ms(each), goal ? `${goal} ms` : undefined, each <= goal!);
  };
  const review = (taste: "most" | "fewest") => (board: Board): unknown =>
    finish(new Coach(board).review(simpleGame(board, taste)));
  time("unwinnable check, level 24", "/level/24", 500, isUnwinnable);
  time("target or first hint, level 24", "/level/24", 50, targetOf, 300);
  time("target, 40x40 in 10 colors", "/play/40x40-10-tl", 10, targetOf, 150);
  time("solution, level 24", "/level/24", 10, (board) => finish(new Coach(board).solution()));
  time("review, level 24", "/level/24", 5, review("most"), 5000);
  time("review, a poor game on 40x40", "/play/40x40-10-tl", 1, review("fewest"));
}

function checkTranscript(effort: Effort): void {
  const result = run(readCases("b24c6n1000.tsv"), effort);
  const spread = `median ${ms(median(result.times))}, most ${ms(result.times.at(-1)!)}`;
  report(`b24c6n1000, ${effort}`, `${describe(result)}, ${spread} `, "31804", result.total <= 31804);
}

/** Boards too hard to prove, so that the exact effort runs to the end of its memory or its work. */
function exhaust(): void {
  for (const path of ["/play/30x30-6-tl/a", "/play/40x40-10-tl/a"]) {
    const time = cpuTime(() => solve(boardAt(path), { effort: "exact", onProgress: noteMemory }));
    report(`exact, ${path}`, ms(time));
  }
}

// The first searches run while the compiler is still at work.
for (let seed = 0; seed < 100; seed++) targetOf(boardAt(`/level/24/${seed}`));

const hasData = existsSync(DATA);
if (!hasData) console.log("../shared/data/flood is absent, so the public sets of boards are skipped.");
if (Deno.args.includes("--prove")) {
  if (hasData) checkTranscript("exact");
} else {
  if (TATHAM) compareWithTatham(TATHAM);
  else {console.log(
      "sgt-flood (Debian's sgt-puzzles) is not installed, so the comparison with it is skipped.",
    );}
  if (hasData) {
    checkCounts();
    proveHardSets();
    compareJobs();
  }
  timeCoaching();
  if (Deno.args.includes("--full")) {
    if (hasData) checkTranscript("deep");
    exhaust();
  }
}
report("most memory seen, whole process", `${Math.round(peakMemory)} MB`, "256 MB", peakMemory <= 256);
