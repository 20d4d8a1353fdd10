/** `deno task solve`: a line of output for each board, written as soon as it is solved. */
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { attempt, InputError, quote } from "../engine/errors.ts";
import { START_NAMES, withStart } from "../engine/flood/board.ts";
import type { Entry, Reading } from "../engine/flood/formats/reading.ts";
import { readGrid, readList } from "../engine/flood/formats/stream.ts";
import { LINE_BREAK, MAX_TEXT } from "../engine/flood/formats/text.ts";
import { type Effort, EFFORTS, type Solution } from "../engine/flood/solver/solve.ts";
import { readLines } from "./input.ts";
import { causeOf, Output } from "./solve/output.ts";
import { Threads } from "./solve/threads.ts";
import { describeDoubt, describeNote, describeParted } from "./solve/words.ts";

const DEFAULT_JOBS = Math.min(navigator.hardwareConcurrency, 4);
const MAX_JOBS = 64;
/** How far reading may run ahead of printing, which waits for the slowest board. */
const READ_AHEAD = 1000;

const HELP = `Usage: deno task solve [--effort NAME] [--start PLACE] [--jobs N] [--json] [--grid] [FILE]

Solves the flood boards in FILE or on standard input, and prints a line for each, in order:

  count<TAB>moves<TAB>optimal|best-found

A board is a line (a square string of cells, side<TAB>cells<TAB>moves, a Tatham or ColorFill game ID,
or a Color Match link) or a grid. An empty line or a line of sizes parts one grid from the next.
Moves are in the input's own digits. Lines that are left out are named on standard error.

  --effort NAME  quick, normal (the default), deep, or exact, which seeks a proof
  --start PLACE  ${START_NAMES.join(", ")}, or a cell's index from 0, row by row, in place of each board's own
  --jobs N       solve N boards at once; by default one for each core, up to 4
  --json         print {line, count, moves, optimal, lowerBound} for each board instead
  --grid         read all of the input as one grid
  -h, --help     print this help

Exit status: 0 if every board was solved, 1 if any input was refused, 2 for bad arguments.

Example: echo 4133142523425153 | deno task solve --effort exact`;

interface Options {
  effort: Effort;
  start: string;
  jobs: number;
  json: boolean;
  grid: boolean;
  help: boolean;
  file: string;
}

function readOptions(args: string[]): Options {
  const flag = { type: "boolean", default: false } as const;
  const { values, positionals } = parseArgs({
    // npm has taught people to put `--` before a task's options.
    args: args[0] === "--" ? args.slice(1) : args,
    options: {
      effort: { type: "string", default: "normal" },
      start: { type: "string", default: "" },
      jobs: { type: "string", default: String(DEFAULT_JOBS) },
      json: flag,
      grid: flag,
      help: { ...flag, short: "h" },
    },
    allowPositionals: true,
  });
  const effort = EFFORTS.find((name) => name === values.effort.toLowerCase());
  if (!effort) throw new Error(`The effort is one of ${EFFORTS.join(", ")}, not ${quote(values.effort)}.`);
  if (!RegExp(`^(${START_NAMES.join("|")}|\\d*)$`, "i").test(values.start)) {
    throw new Error(`The start is ${START_NAMES.join(", ")} or a cell's index, not ${quote(values.start)}.`);
  }
  const jobs = /^\d+$/.test(values.jobs) ? Number(values.jobs) : 0;
  if (jobs < 1 || jobs > MAX_JOBS) {
    throw new Error(`--jobs takes 1 to ${MAX_JOBS}, not ${quote(values.jobs)}.`);
  }
  if (positionals.length > 1) throw new Error(`Give one file, not ${positionals.length}.`);
  return { ...values, effort, jobs, file: positionals[0] ?? "-" };
}

function atLine(line: number | undefined, message: string): string {
  return line ? `line ${line}: ${message}` : message;
}

function report(
  output: Output,
  { key, notes }: Reading,
  solution: Solution,
  line: number | undefined,
  json: boolean,
): void {
  notes?.forEach((note) => output.warn(describeNote(note)));
  // Digits stay as the input has them. Letters, names and emoji become our digits, and need a legend.
  const ownDigits = key?.[0] === "1";
  const moves = ownDigits ? solution.moves.replace(/\d/g, (digit) => key[Number(digit)]!) : solution.moves;
  const legend = ownDigits ? undefined : key?.flatMap((name, color) => name ? [[color, name]] : []);
  const { optimal, lowerBound } = solution;
  if (json) {
    const colors = legend && Object.fromEntries(legend);
    output.print(
      JSON.stringify({ line: line ?? 1, count: moves.length, moves, optimal, lowerBound, colors }),
    );
    return;
  }
  if (legend) output.warn(atLine(line, legend.map((pair) => pair.join(" = ")).join(", ")));
  output.print(`${moves.length}\t${moves}\t${optimal ? "optimal" : "best-found"}`);
}

async function open(file: string, output: Output): Promise<ReadableStream<Uint8Array>> {
  if (file === "-") {
    if (Deno.stdin.isTerminal()) {
      output.warn("Type or paste boards, then press Ctrl+D. For help, use --help.");
    }
    return Deno.stdin.readable;
  }
  // A task runs in the project's root, but the path was typed wherever the user is.
  return (await Deno.open(resolve(Deno.env.get("INIT_CWD") ?? ".", file))).readable;
}

function refuse(output: Output, message: string): void {
  Deno.exitCode = 1;
  output.warn(message);
}

async function solveAll({ effort, start, jobs, json, grid, file }: Options, output: Output): Promise<void> {
  using threads = new Threads(jobs, effort);
  let solved = 0;

  /** Sets to work on an entry, and gives what prints its outcome. */
  const begin = async (entry: Entry | { parted: number }): Promise<() => void> => {
    if ("note" in entry) return () => output.warn(describeNote(entry.note));
    if ("parted" in entry) return () => output.warn(describeParted(entry.parted));
    if ("doubt" in entry) return () => refuse(output, atLine(entry.doubt.line, describeDoubt(entry.doubt)));
    const { line } = entry;
    if ("error" in entry) return () => refuse(output, atLine(line, entry.error.message));
    const board = attempt(() => withStart(entry.reading.board, start));
    if (board instanceof InputError) return begin({ line, error: board });
    const solution = await threads.solve(board, ({ fraction, best }) => {
      output.showProgress(atLine(line, `${Math.floor(fraction * 100)}%, best so far ${best}`));
    });
    return () => {
      report(output, entry.reading, solution, line, json);
      output.showProgress(`${++solved} solved`);
    };
  };

  const printed = [Promise.resolve()];
  try {
    const lines = readLines(await open(file, output), LINE_BREAK, MAX_TEXT);
    for await (const entry of (grid ? readGrid : readList)(lines)) {
      const outcome = begin(entry);
      printed.push(printed.at(-1)!.then(async () => (await outcome)()));
      if (printed.length > READ_AHEAD) await printed.shift();
    }
  } finally {
    await printed.at(-1);
    output.clearProgress();
  }
}

async function main(output: Output): Promise<void> {
  let options: Options;
  try {
    options = readOptions(Deno.args);
  } catch (error) {
    output.warn((error as Error).message.replace(/ To specify a positional.*/s, ""));
    output.warn(HELP.split("\n")[0]);
    Deno.exit(2);
  }

  try {
    if (options.help) output.print(HELP);
    else await solveAll(options, output);
  } catch (error) {
    if (error instanceof InputError) refuse(output, error.message);
    else if (/os error/.test(String(error))) {
      refuse(output, `Cannot read ${options.file}: ${causeOf(error)}.`);
    } else throw error;
  }
}

await main(new Output());
