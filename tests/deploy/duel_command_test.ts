import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { join } from "node:path";
import { Solver } from "../../engine/duel/solver/solver.ts";
import { ROOT } from "../../tasks/files.ts";
import { latePosition, REFERENCES } from "../engine/duel/support.ts";
import { tempFolder } from "./support.ts";

async function duel(args: string[], input = "") {
  const child = new Deno.Command(Deno.execPath(), {
    args: ["task", "--quiet", "duel", ...args],
    cwd: ROOT,
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
  await new Blob([input]).stream().pipeTo(child.stdin);
  const { code, stdout, stderr } = await child.output(), decoder = new TextDecoder();
  return { code, output: decoder.decode(stdout), errors: decoder.decode(stderr) };
}

Deno.test("duel solve answers each line of a file as it was saved", async () => {
  using folder = tempFolder();
  const file = join(folder.path, "boards.txt"), late = latePosition(1, 20), over = latePosition(1, 0);
  const lines = [
    `\ufeff${REFERENCES[0].cells}`,
    "",
    ` ${late.cells}\t${late.moves} `,
    `${over.cells} ${over.moves}`,
  ];
  Deno.writeTextFileSync(file, lines.join("\r\n"));
  const { code, output } = await duel(["solve", file]), { margin, best } = new Solver().solve(late);
  assertEquals(code, 0);
  const answers = [
    `${REFERENCES[0].margin}\t[0-5]`,
    `${margin}\t${best}`,
    `${over.scores[0] - over.scores[1]}\t-`,
  ];
  assertMatch(output, new RegExp(`^${answers.join("\n")}\n$`));
});

Deno.test("duel solve names the bad lines, and answers the rest", async () => {
  const { cells, moves } = latePosition(1, 20);
  const lines = ["0123", `${cells} 9`, `${cells} 1 2`, "1".repeat(5000), `${cells} ${moves}`];
  const { code, output, errors } = await duel(["solve"], lines.join("\n"));
  assertEquals(code, 1);
  assertMatch(output, /^-?\d+\t[0-5]\n$/);
  assertEquals(errors.trim().split("\n"), [
    "Line 1: A board has 56 cells, not 4.",
    'Line 2: Move 1 is "9", but the colors are 0 to 5.',
    'Line 3: A line has cells and moves, but this one goes on with "2".',
    "Line 4: A line has at most 1000 characters.",
  ]);
});

Deno.test("duel match reports in words or as JSON", async () => {
  const args = ["match", "bot3", "Bot1", "--games", "4"];
  const { games, wins, draws } = JSON.parse((await duel([...args, "--json"])).output);
  assertEquals([games, wins[0] + wins[1]], [4, 4]);
  const { output } = await duel(args);
  assertStringIncludes(output, `bot3    ${wins[0]} of 4 won`);
  assertStringIncludes(output, `Draws: ${draws},`);
});

Deno.test("duel names a bad argument", async () => {
  const cases: [string, number, string][] = [
    ["match bot1 bot6", 2, 'There is no bot named "bot6".'],
    ["match bot1", 2, "A match has 2 bots, not 1."],
    ["solve missing.txt", 1, "Can't read missing.txt: there is no such file."],
  ];
  for (const [command, status, message] of cases) {
    const { code, errors } = await duel(command.split(" "));
    assertEquals([code, errors.split("\n")[0]], [status, message]);
  }
});
