/** `deno task solve`: a line of output for each board, written as soon as it is solved. */
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { InputError, quote } from "../engine/errors.ts";
import { readGrid, readList } from "../engine/flood/formats/list.ts";
import type { Reading } from "../engine/flood/formats/parse.ts";
import { type Effort, EFFORTS, type Solution, solve } from "../engine/flood/solver/solve.ts";
import { readLines } from "./solve-input.ts";

const HELP = `Usage: deno task solve [--effort ${EFFORTS.join("|")}] [--json] [--grid] [FILE]

Solves the flood boards in FILE or on standard input, and prints a line for each:

  count<TAB>moves<TAB>optimal|best-found

Each line that is a whole board is one board: a square string of cells, side<TAB>cells<TAB>moves,
a Tatham or ColorFill game ID, or a Color Match link. Input with no such line is read as one grid.
Moves are in the input's own digits.

  --effort NAME  quick, normal (the default), deep, or exact, which seeks a proof
  --json         print {line, count, moves, optimal, lowerBound} for each board instead
  --grid         read all of the input as one grid, even if its rows are 4, 9, 16, 25 or 36 cells long
  -h, --help     print this help

Exit status: 0 if every board was solved, 1 if any input was refused, 2 for bad arguments.

Example: echo 4133142523425153 | deno task solve --effort exact`;

interface Options {
  effort: Effort;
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
      json: flag,
      grid: flag,
      help: { ...flag, short: "h" },
    },
    allowPositionals: true,
  });
  const effort = EFFORTS.find((name) => name === values.effort.toLowerCase());
  if (!effort) throw new Error(`The effort is one of ${EFFORTS.join(", ")}, not ${quote(values.effort)}.`);
  if (positionals.length > 1) throw new Error(`Give one file, not ${positionals.length}.`);
  return { ...values, effort, file: positionals[0] ?? "-" };
}

function causeOf(error: unknown): string {
  return (error as Error).message.replace(/ \(os error.*/s, "");
}

function write(stream: typeof Deno.stdout, text: string): void {
  for (let bytes = new TextEncoder().encode(text); bytes.length > 0;) {
    try {
      bytes = bytes.subarray(stream.writeSync(bytes));
    } catch (error) {
      // The reader has seen enough, as with `| head`.
      if (error instanceof Deno.errors.BrokenPipe) Deno.exit();
      console.error(`Cannot write: ${causeOf(error)}.`);
      Deno.exit(1);
    }
  }
}

const ON_TERMINAL = Deno.stderr.isTerminal();
let progressShown = false;
let progressTime = performance.now();

/** One line on a terminal, rewritten at most ten times a second. */
function showProgress(text: string): void {
  if (performance.now() - progressTime < 100 || !ON_TERMINAL) return;
  progressTime = performance.now();
  progressShown = true;
  write(Deno.stderr, `\r${text}\x1b[K`);
}

function clearProgress(): void {
  if (progressShown) write(Deno.stderr, "\r\x1b[K");
  progressShown = false;
}

function print(stream: typeof Deno.stdout, line: string): void {
  clearProgress();
  write(stream, `${line}\n`);
}

function warn(message: string): void {
  // Messages quote the input, whose control characters a terminal would obey.
  print(Deno.stderr, message.replace(/\p{Cc}/gu, (mark) => mark === "\t" ? " " : "\ufffd"));
}

function report({ key }: Reading, solution: Solution, line: number | undefined, json: boolean): void {
  // Digits stay as the input has them. Letters, names and emoji become our digits, and need a legend.
  const ownDigits = key?.[0] === "1";
  const moves = ownDigits ? solution.moves.replace(/\d/g, (digit) => key[Number(digit)]!) : solution.moves;
  const legend = ownDigits ? undefined : key?.flatMap((name, color) => name ? [[color, name]] : []);
  const { optimal, lowerBound } = solution;
  if (json) {
    const colors = legend && Object.fromEntries(legend);
    print(
      Deno.stdout,
      JSON.stringify({ line: line ?? 1, count: moves.length, moves, optimal, lowerBound, colors }),
    );
    return;
  }
  if (legend) warn(`${line ? `line ${line}: ` : ""}${legend.map((pair) => pair.join(" = ")).join(", ")}`);
  print(Deno.stdout, `${moves.length}\t${moves}\t${optimal ? "optimal" : "best-found"}`);
}

async function open(file: string): Promise<ReadableStream<Uint8Array>> {
  if (file === "-") {
    if (Deno.stdin.isTerminal()) warn("Type or paste boards, then press Ctrl+D. For help, use --help.");
    return Deno.stdin.readable;
  }
  // A task runs in the project's root, but the path was typed wherever the user is.
  return (await Deno.open(resolve(Deno.env.get("INIT_CWD") ?? ".", file))).readable;
}

function refuse(message: string): void {
  Deno.exitCode = 1;
  warn(message);
}

async function solveAll({ effort, json, grid, file }: Options): Promise<void> {
  let solved = 0;
  for await (const entry of (grid ? readGrid : readList)(readLines(await open(file)))) {
    if ("note" in entry) warn(entry.note);
    else if ("error" in entry) refuse(`${entry.line ? `line ${entry.line}: ` : ""}${entry.error.message}`);
    else {
      const solution = solve(entry.reading.board, {
        effort,
        onProgress: ({ fraction, best }) =>
          showProgress(`Board ${solved + 1}: ${Math.floor(fraction * 100)}%, best so far ${best}`),
      });
      report(entry.reading, solution, entry.line, json);
      showProgress(`${++solved} solved`);
    }
  }
  clearProgress();
}

let options: Options;
try {
  options = readOptions(Deno.args);
} catch (error) {
  warn((error as Error).message.replace(/ To specify a positional.*/s, ""));
  warn(HELP.split("\n")[0]);
  Deno.exit(2);
}

try {
  if (options.help) print(Deno.stdout, HELP);
  else await solveAll(options);
} catch (error) {
  if (error instanceof InputError) refuse(error.message);
  else if (/os error/.test(String(error))) refuse(`Cannot read ${options.file}: ${causeOf(error)}.`);
  else throw error;
}
