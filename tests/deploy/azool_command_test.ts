import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { seededDealer } from "../../engine/azool/deal.ts";
import { newGame, playMove, transcriptUpTo } from "../../engine/azool/game.ts";
import { fromWrittenMove, parseTranscript } from "../../engine/azool/transcript.ts";
import { reviewGame } from "../../engine/azool/review/analysis.ts";
import { sum } from "../../engine/azool/tiles.ts";
import { describeShare } from "../../tasks/match.ts";
import { fixtureLines } from "../engine/azool/support.ts";

function start(args: string[]): Deno.ChildProcess {
  return new Deno.Command(Deno.execPath(), {
    args: ["run", "--quiet", "--allow-read", "tasks/azool.ts", ...args],
    cwd: fileURLToPath(new URL("../..", import.meta.url)),
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
}

async function azool(
  command: string,
  input = "",
): Promise<{ code: number; lines: string[]; errors: string }> {
  const child = start(command.split(" "));
  await new Blob([input]).stream().pipeTo(child.stdin);
  const { code, stdout, stderr } = await child.output(), decoder = new TextDecoder();
  return { code, lines: decoder.decode(stdout).split("\n").slice(0, -1), errors: decoder.decode(stderr) };
}

const resultLine = (record: string): string => JSON.stringify(JSON.parse(record).result);

Deno.test("replay prints each transcript's result", async () => {
  assertEquals(await azool("replay tests/fixtures/azool/edge-cases.jsonl"), {
    code: 0,
    lines: fixtureLines("edge-cases").map(resultLine),
    errors: "",
  });
});

Deno.test("replay names a bad transcript's line, round and move, and goes on", async () => {
  const [a, b] = fixtureLines("games");
  assertEquals(await azool("replay -", [a, a.replace('"from":3', '"from":1'), b].join("\n")), {
    code: 1,
    lines: [a, b].map(resultLine),
    errors: "Line 2: Round 1, move 2: Factory 1 has no tiles.\n",
  });
});

Deno.test("move answers each transcript as it arrives, for a whole game", async () => {
  const child = start(["move", "--bot", "hard", "--ms", "1"]), writer = child.stdin.getWriter();
  const answers = createInterface({ input: Readable.from(child.stdout) })[Symbol.asyncIterator]();
  const dealer = seededDealer("pipe");
  let game = newGame(3, dealer);
  while (game.state.phase !== "over") {
    await writer.write(new TextEncoder().encode(`${JSON.stringify(game.record)}\n`));
    const move = JSON.parse((await answers.next()).value!);
    assertEquals(move.seat, game.state.turn);
    game = playMove(game, fromWrittenMove(move), dealer).game;
  }
  await writer.write(new TextEncoder().encode(JSON.stringify(game.record)));
  await writer.close();
  assertMatch(await new Response(child.stderr).text(), /^Line \d+: The game is over/);
  assert((await answers.next()).done);
  assertEquals((await child.status).code, 1);
});

Deno.test("match counts wins and scores by bot, whatever the seat", async () => {
  const tally = JSON.parse((await azool("match easy medium --games 20 --json")).lines[0]);
  assertEquals(Object.keys(tally), ["games", "wins", "meanScores"]);
  assertEquals([tally.games, sum(tally.wins)], [20, 20]);
  assert(tally.wins[1] >= 15 && tally.meanScores[1] > tally.meanScores[0]);
  assertEquals([describeShare(81, 263), describeShare(0, 20)], ["30.8% (25.5-36.6)", "0.0% (0.0-16.1)"]);
});

Deno.test("a bad command line or file is refused with its cause", async () => {
  const cases: [string, number, string][] = [
    ["replay nothing.jsonl", 1, "no such file"],
    ["replay -", 1, "no transcript"],
    ["move --bot expert", 2, 'no bot named "expert"'],
    ["match hard", 2, "2 to 4 bots, not 1"],
    ["match easy easy --games 0", 2, "--games is a whole number from 1"],
    ["match easy easy --fast", 2, "--fast"],
  ];
  for (const [command, code, cause] of cases) {
    const run = await azool(command);
    assertEquals([run.code, run.lines], [code, []], command);
    assertStringIncludes(run.errors, cause);
  }
});

Deno.test("match plays a module, and names one that misbehaves", async () => {
  const folder = await Deno.makeTempDir(), path = `${folder}/bot.ts`;
  const play = async (source: string) => {
    await Deno.writeTextFile(path, source);
    return azool(`match ${path} bot1 --games 4 --json`);
  };
  try {
    const bots = new URL("../../engine/azool/bots/choose.ts", import.meta.url);
    const copy = await play(`import { chooseMove } from "${bots}";
      export default (state) => { const move = chooseMove(state, "bot4"); state.bag.fill(0); return move; };`);
    assertEquals(copy, await azool("match bot4 bot1 --games 4 --json"));
    for (
      const [source, cause] of [
        ["export const bot = 1;", "default export must be a function"],
        ["export default (", "can't be loaded"],
        ["export default () => ({ from: 'center', color: 'red', to: 9 });", "round 1: There is no row 9"],
        ["export default () => { throw new Error('Oops'); };", "round 1: Oops"],
      ]
    ) {
      const run = await play(source);
      assertEquals([run.code, run.lines], [1, []]);
      assertStringIncludes(run.errors, cause);
    }
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
});

Deno.test("review prints a line for each transcript, with the figures that the page shows", async () => {
  const record = transcriptUpTo(parseTranscript(JSON.parse(fixtureLines("games")[0])), 2);
  const { code, lines } = await azool("review -", JSON.stringify(record));
  assertEquals([code, lines.map((line) => JSON.parse(line))], [0, [reviewGame(record)]]);
  assertEquals(Object.keys(JSON.parse(lines[0]).moves[1]), [
    "round",
    "seat",
    "move",
    "best",
    "loss",
    "parts",
    "line",
  ]);
});
