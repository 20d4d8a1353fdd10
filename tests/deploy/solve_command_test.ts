import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { Buffer } from "node:buffer";
import { fileURLToPath } from "node:url";
import { parseBoard } from "../../engine/flood/formats/parse.ts";
import { outcomeOf, replay } from "../../engine/flood/game.ts";
import { solve } from "../../engine/flood/solver/solve.ts";
import { readLines } from "../../tasks/input.ts";

const CONFIG = fileURLToPath(new URL("../../deno.json", import.meta.url));

function start(args: string[], cwd?: string): Deno.ChildProcess {
  return new Deno.Command(Deno.execPath(), {
    args: ["task", "--quiet", "--config", CONFIG, "solve", ...args],
    cwd,
    // A task that runs these tests has set it already, and a task within a task would keep that value.
    env: { INIT_CWD: cwd ?? Deno.cwd() },
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
}

async function run(
  args: string[],
  input = "",
  cwd?: string,
): Promise<{ code: number; out: string; err: string }> {
  const child = start(args, cwd);
  const [{ code, stdout, stderr }] = await Promise.all([
    child.output(),
    new Blob([input]).stream().pipeTo(child.stdin),
  ]);
  return { code, out: Buffer.from(stdout).toString(), err: Buffer.from(stderr).toString() };
}

Deno.test("solve prints a winning line for each board, and names a bad line while solving the rest", async () => {
  const boards = ["4\t4133142523425153\t8", "13532 32545043154", "3x2:012301,5", "/level/5/otter"];
  const input = [boards[0], "01234", "", ...boards.slice(1), "not a board"].join("\r\n");
  const { code, out, err } = await run(["--effort", "exact"], input);
  const lines = out.trimEnd().split("\n").map((line) => line.split("\t"));
  assertEquals(lines.map(([, , proof]) => proof), boards.map(() => "optimal"));
  assertEquals([lines[0][0], lines[1][0]], ["8", "7"]);
  for (const [i, [count, moves]] of lines.entries()) {
    const board = { ...parseBoard(boards[i]).board, par: null };
    assertEquals([Number(count), outcomeOf(board, replay(board, moves))], [moves.length, "won"]);
  }
  assertMatch(
    err,
    /^line 2: One line of 5 cells is not a square.*\nline 7: "not a board" is not a board.*\n$/,
  );
  assertEquals(code, 1);
});

Deno.test("solve answers in the input's own digits, with a legend for anything else", async () => {
  const { code, out, err } = await run([], "7799\n;ColorFill;2;2;2;-3;1122;0;2;\nRRBB\n");
  assertEquals([code, out], [0, "1\t9\toptimal\n1\t1\toptimal\n1\t3\toptimal\n"]);
  assertEquals(err, "line 3: 1 = r, 3 = b\n");
  assertEquals(JSON.parse((await run(["--json"], "\nRRBB")).out), {
    line: 2,
    count: 1,
    moves: "3",
    optimal: true,
    lowerBound: 1,
    colors: { 1: "r", 3: "b" },
  });
});

Deno.test("solve reads a grid with --grid, or when no line is a board", async () => {
  const square = "0011\n0011\n2233\n";
  assertMatch((await run(["--grid"], square)).out, /^3\t\d{3}\toptimal\n$/);
  const separate = await run([], square);
  assertEquals(separate.out, "1\t1\toptimal\n1\t1\toptimal\n1\t3\toptimal\n");
  assertStringIncludes(separate.err, "--grid");
  assertEquals((await run([], "Title\n0,0,1,1\n0,0,1,2\n")).out, "2\t12\toptimal\n");
  assertEquals(await run([], "001\n00\n012\n"), {
    code: 1,
    out: "",
    err: "line 1: Row 2 has 2 cells, but row 1 has 3.\n",
  });
});

Deno.test("solve says when it read two boards that could be one, and refuses a line in doubt", async () => {
  const halves = "01230\n12301\n\n23012\n30123\n", parted = await run([], halves);
  assertEquals(parted.out.trimEnd().split("\n").length, 2);
  assertEquals(parted.err, "Read 2 boards. If they are the rows of one grid, use --grid.\n");
  assertMatch((await run(["--grid"], halves)).out, /^\d+\t\d+\toptimal\n$/);
  const doubt = await run([], "\nBob\nRGB\nGBR\nBRO\n");
  assertEquals([doubt.code, doubt.out], [1, ""]);
  assertMatch(doubt.err, /^line 2: "Bob" could be words or a row/);
});

Deno.test("solve starts where --start says, and names a board that has no such cell", async () => {
  const cross = "010\n101\n010\n\n01\n10\n";
  assertEquals((await run([], cross)).out, "4\t1010\toptimal\n2\t10\toptimal\n");
  assertEquals((await run(["--start", "c"], cross)).out, "2\t10\toptimal\n2\t10\toptimal\n");
  const { code, out, err } = await run(["--start", "4"], cross);
  assertEquals([code, out], [1, "2\t10\toptimal\n"]);
  assertMatch(err, /^line 5: The start is .* from 0 to 3, not "4"/);
});

Deno.test("solve prints in the input's order with any number of jobs, and a title is no error", async () => {
  const paths = Array.from({ length: 60 }, (_, seed) => `/level/${seed % 7 ? 4 : 24}/${seed}`);
  const expected = paths.map((path) => solve(parseBoard(path).board).moves);
  for (const jobs of ["1", "3"]) {
    const { code, out, err } = await run(["--jobs", jobs], ["My boards", ...paths].join("\n"));
    assertEquals(out.trimEnd().split("\n").map((line) => line.split("\t")[1]), expected);
    assertEquals([code, err], [0, 'Skipped line 1: "My boards".\n']);
  }
});

Deno.test("solve finds a UTF-16 file from the directory that it was run in", async () => {
  const folder = await Deno.makeTempDir();
  try {
    await Deno.writeFile(`${folder}/my boards.txt`, Buffer.from("\ufeff2\t0011\t1\r\n", "utf16le"));
    assertEquals(await run(["my boards.txt"], "", folder), { code: 0, out: "1\t1\toptimal\n", err: "" });
    const missing = await run(["gone.txt"], "", folder);
    assertEquals([missing.code, missing.out], [1, ""]);
    assertMatch(missing.err, /^Cannot read gone.txt: [^\n]+\n$/);
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
});

Deno.test("solve explains its arguments, and refuses empty input", async () => {
  const help = await run(["--help"]);
  assert(help.code === 0 && help.out.startsWith("Usage:"));
  for (
    const [args, cause] of [[["--effort", "max"], "quick, normal"], [["--fast"], "--fast"], [[
      "--start",
      "mid",
    ], "tl, tr"], [["--jobs", "0"], "1 to 64"]] as const
  ) {
    const { code, out, err } = await run([...args]);
    assertEquals([code, out], [2, ""]);
    assertStringIncludes(err, cause);
  }
  assertEquals(await run([]), { code: 1, out: "", err: "There is no board here: the text has no cells.\n" });
});

Deno.test("solve answers each line as it arrives, and stops quietly when its reader leaves", async () => {
  const child = start([]);
  const input = child.stdin.getWriter(), output = child.stdout.getReader();
  await input.write(Buffer.from("0011\n"));
  assertEquals(Buffer.from((await output.read()).value!).toString(), "1\t1\toptimal\n");
  await output.cancel();
  await input.write(Buffer.from("0022\n"));
  assertEquals(await new Response(child.stderr).text(), "");
  assertEquals((await child.status).code, 0);
  await input.close();
});

Deno.test("lines are the same however the bytes are cut into chunks", async () => {
  const text = "\ufeff🟥🟩🟩🟥\r\n\r\n0110\rlast";
  for (const bytes of [Buffer.from(text), Buffer.from(text, "utf16le")]) {
    for (const size of [1, 2, 3, 7, 100]) {
      const chunks = Array.from({ length: bytes.length }, (_, i) => bytes.subarray(i * size, (i + 1) * size));
      assertEquals((await Array.fromAsync(readLines(ReadableStream.from(chunks), /\r\n?|\n/, 100))).flat(), [
        "🟥🟩🟩🟥",
        "",
        "0110",
        "last",
      ]);
    }
  }
});
