import { assert, assertEquals, assertMatch, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { seededDealer } from "../../../engine/azool/deal.ts";
import { dealIfDue, loadGame, replay, transcriptUpTo, writeTranscript } from "../../../engine/azool/game.ts";
import { readTranscripts, TranscriptReader } from "../../../engine/azool/transcript-text.ts";
import { parseMove, parseTranscript } from "../../../engine/azool/transcript.ts";
import { resultOf } from "../../../engine/azool/scoring.ts";
import { InputError } from "../../../engine/errors.ts";
import { fixtureLines, playOut } from "./support.ts";

const [A, B] = fixtureLines("games");
const pretty = (line: string, indent: number | string = 2): string =>
  JSON.stringify(JSON.parse(line), null, indent);

/** For each transcript, its result, or its line and error. */
function outcomes(text: string): unknown[] {
  return readTranscripts(text).map((entry) =>
    "game" in entry ? resultOf(entry.game.state) : `${entry.line}: ${entry.error.message}`
  );
}

Deno.test("reference games replay to their round scores, final scores and winners", () => {
  const lines = [...fixtureLines("games"), ...fixtureLines("edge-cases")];
  assertEquals(lines.length, 13);
  assertEquals(outcomes(lines.join("\n")), lines.map((line) => JSON.parse(line).result));
});

Deno.test("a transcript round-trips, and replays to the steps that were played", async () => {
  await fc.assert(
    fc.property(
      fc.integer({ min: 2, max: 4 }),
      fc.nat(),
      fc.string({ unit: "binary" }),
      (players, seed, name) => {
        const { game, steps } = playOut(players, String(seed));
        const named = { ...game, record: { ...game.record, names: Array(players).fill(name) } };
        assertEquals(readTranscripts(JSON.stringify(writeTranscript(named))), [{ line: 1, game: named }]);
        assertEquals(replay(game.record), steps);
      },
    ),
    { seed: 3, numRuns: 20 },
  );
});

Deno.test("a transcript cut at any move loads as the game stood then", () => {
  const { game, steps } = playOut(2, "undo");
  const turns = steps.map(({ state }) => state).filter(({ phase }) => phase === "draft" || phase === "over");
  turns.forEach((state, count) => assertEquals(loadGame(transcriptUpTo(game.record, count)).state, state));
  const between = loadGame({ ...game.record, rounds: game.record.rounds.slice(0, 1) });
  assertEquals([resultOf(between.state).final, "result" in writeTranscript(between)], [null, false]);
  assertEquals(dealIfDue(between, seededDealer("undo")).state, turns[game.record.rounds[0].moves.length]);
});

Deno.test("a transcript's own result is not trusted", () => {
  assertEquals(outcomes(A.replace(/"final":\[\d+/, '"final":[999')), outcomes(A));
});

Deno.test("a bad transcript's error names the round and move", () => {
  const cases: [string | RegExp, string, RegExp][] = [
    ['"players":2', '"players":5', /2 to 4 players, not 5/],
    ['"players":2', '"players":3', /Round 1: 3 players use 7 factories, not 5/],
    ['"players":2', '"players":2,"version":2', /version 2/],
    ['"players":2', '"players":2,"names":["Al"]', /"names" must be a list of 2/],
    ['"first":0', '"first":2', /Round 1: The first seat is 0 to 1/],
    [/(\]\},\{"first":)\d/, "$17", /Round 2: Seat \d starts this round, not seat 7/],
    ['["black",', '["pink",', /Round 1: A tile of factory 0 .* not "pink"/],
    ['["black",', "[", /Round 1: Factory 0 must be dealt 4 tiles, not 3/],
    ['"seat":1', '"seat":0', /Round 1, move 2: It is seat 1's turn/],
    ['"from":3', '"from":1', /Round 1, move 2: Factory 1 has no tiles/],
    ['"to":4', '"to":1.5', /Round 1, move 2: "to" must be/],
    [/,\{[^{]*\}\]\}/, "]}", /Round 2: .*round 1 still has tiles/],
    [/(,\{[^{]*\})\]\}/, "$1$1]}", /Round 1, move \d+: No tile is left/],
    [/(,\{[^{]*\})\]\}\]/, "$1$1]}]", /Round \d, move \d+: The game is over/],
  ];
  for (const [from, to, message] of cases) assertMatch(String(outcomes(A.replace(from, to))), message);
});

Deno.test("any value anywhere in a transcript gives a game or an InputError", async () => {
  const fields = [...A.matchAll(/(?<=[:,[])(\d+|"[a-z]+")(?!:)/g)];
  await fc.assert(
    fc.property(fc.constantFrom(...fields), fc.json(), (field, json) => {
      const entries = readTranscripts(
        A.slice(0, field.index) + json + A.slice(field.index + field[0].length),
      );
      assert(
        entries.length > 0 && entries.every((entry) => "game" in entry || entry.error instanceof InputError),
      );
    }),
    { seed: 4, numRuns: 150 },
  );
  for (const value of [null, [], 7, {}, { players: 2, rounds: [] }, { players: 2, rounds: [null] }]) {
    assertThrows(() => parseTranscript(value), InputError);
  }
});

Deno.test("a file reads the same however it was saved", () => {
  const clean = `${A}\n${B}\n`, list = `[${A},${B}]`;
  const forms = {
    "byte order marks": `\ufeff${A}\n\ufeff${B}`,
    "CRLF and blank lines": `\r\n${A}\r\n \r\n${B}\r\n\r\n`,
    "CR": `${A}\r${B}`,
    "no line break": A + B,
    "pretty": `${pretty(A)}\n${pretty(B, "\t")}`,
    "no-break spaces": `${pretty(A, "\u00a0")}\n${B}`,
    "unindented": `${pretty(A)}\n${pretty(B)}`.replace(/^ +/gm, ""),
    "a round a line": clean.replaceAll('{"first"', '\n{"first"'),
    "a list": list,
    "a pretty list": pretty(list),
    "upper case": clean.toUpperCase(),
    "quoted numbers": clean.replace(/:(\d)/g, ':"$1"'),
    "British": clean.replaceAll("center", "centre").replaceAll("color", "colour"),
    "no seats": clean.replace(/"seat":\d,/g, ""),
    "comments and fences": `# Friday\n\`\`\`json\n${clean}\`\`\``,
  };
  for (const [name, text] of Object.entries(forms)) assertEquals(outcomes(text), outcomes(clean), name);
});

Deno.test("a broken transcript gets one error with its line, and its neighbors are still read", () => {
  const cases: [string, RegExp][] = [
    [A.slice(0, 500), /^3: The transcript is cut short/],
    [pretty(A).slice(0, 500), /^3: The transcript is cut short/],
    [A.replace('"to":0', '"to":0,'), /^3: The transcript is not valid JSON.* on line 3/],
    [pretty(A).replace('"first": 0,', '"first": 0'), /^3: The transcript is not valid JSON.* on line 8/],
    [pretty(A).replace('"to": 0', '"to": NaN'), /^3: The transcript is not valid JSON.*NaN.*$/],
    ["hello", /^3: A transcript starts with "\{", not with "hello"/],
  ];
  for (const [broken, message] of cases) {
    const [before, error, ...after] = outcomes(`${A}\n\n${broken}\n${B}`);
    assertMatch(String(error), message);
    assertEquals([before, ...after], outcomes(`${A}\n${B}`));
  }
  const strayBrace = pretty(A).replace('"first": 0,', '"first": 0},');
  assertMatch(String(outcomes(`\n${strayBrace}`)[0]), /^2: The transcript is not valid JSON.* on line 7/);
});

Deno.test("a long run of combining marks is refused, or passed over, without being normalized", () => {
  const marks = "a" + "\u0301".repeat(16000) + "\u0316".repeat(16000);
  const { normalize } = String.prototype;
  let longest = 0;
  String.prototype.normalize = function (form?: string) {
    longest = Math.max(longest, this.length);
    return normalize.call(this, form);
  };
  try {
    for (const field of ["seat", "from", "color", "to"]) {
      assertThrows(() => parseMove({ from: 0, color: "red", to: 0, [field]: marks }), InputError, field);
    }
    assertThrows(() => parseTranscript({ [marks]: 2 }), InputError, '"players" is missing');
    assertEquals(parseTranscript({ ...JSON.parse(A), [marks]: 1 }), parseTranscript(JSON.parse(A)));
    assertEquals(parseMove({ from: "１", color: `${" ".repeat(99)}ＲＥＤ`, to: 0 }).color, "red");
  } finally {
    String.prototype.normalize = normalize;
  }
  assert(longest <= 32);
});

Deno.test("200,000 opening braces are one transcript, cut short", () => {
  assertEquals(outcomes("{\n".repeat(200_000)), ["1: The transcript is cut short: it has no closing brace."]);
});

Deno.test("no message repeats a file's control characters", () => {
  for (const code of ["\x1b[2J", "\x9b31m", "\x07", "\u202e"]) {
    const escaped = JSON.stringify(code);
    for (const text of [code, `{"players": ${code}}`, `{"players": ${escaped}}`]) {
      const [message] = outcomes(text);
      assertMatch(String(message), /^1: [ -~]*\\u[\da-f]{4}[ -~]*$/);
    }
    assertMatch(String(outcomes(`{${code}}`)), /^1: [ -~]+$/);
  }
});

Deno.test("a list on one line is read as it arrives, however it is cut", () => {
  const game = { ...JSON.parse(fixtureLines("games")[0]), names: undefined, note: '\\"}{'.repeat(20_000) };
  const text = `# games\r\n${JSON.stringify(Array(4).fill(game))}\r\n?`;
  for (const size of [8, 65_537, 65_538, 65_539]) {
    const reader = new TranscriptReader(), entries = [];
    for (let at = 0; at < text.length; at += size) {
      entries.push(...reader.read(text.slice(at, at + size)));
      if (at > text.length * 0.8) assertEquals(entries.length > 1, true);
    }
    entries.push(...reader.end());
    assertEquals(entries.map((entry) => `${entry.line} ${"game" in entry}`), [
      ...Array(4).fill("2 true"),
      "3 false",
    ]);
  }
});

Deno.test("reading stops after 100 errors in a row, and at a transcript that is too long", () => {
  const entries = readTranscripts(`[${"{},".repeat(500_000)}{}]`);
  assertEquals([entries.length, entries.at(-1).error.code], [101, "too_many_errors"]);
  const mixed = `${"{}\n".repeat(99)}${fixtureLines("games")[0]}\n`.repeat(2);
  assertEquals(readTranscripts(mixed).length, 200);
  assertThrows(() => readTranscripts(`{"a":"${"x".repeat(4e6)}"}`), InputError, "4 million characters");
});
