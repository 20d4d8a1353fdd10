/** Text ten times as long may cost ten times the work, but not a hundred. */
import { threadCpuUsage } from "node:process";
import { readExport } from "../../browser/record/transfer.ts";
import { readTranscripts } from "../../engine/azool/transcript-text.ts";
import { InputError } from "../../engine/errors.ts";
import { parseBoard } from "../../engine/flood/formats/parse.ts";
import { previewOf } from "../../engine/flood/formats/preview.ts";
import { parseBoardPath, tidyPath } from "../../engine/flood/path.ts";
import { parseName, tidyName } from "../../engine/name.ts";
import { seededRandom } from "../../engine/random.ts";
import { openApp } from "../../tests/support/app.ts";
import { type Call, EXAMPLES, send } from "../../tests/server/http/examples.ts";
import { report } from "../report.ts";

type Pattern = (length: number) => string;

const repeated = (unit: string, tail = ""): Pattern => (length) => unit.repeat(length / unit.length) + tail;
/** `normalize` sorts these two kinds of mark, in quadratic time. */
const MARKS: Pattern = (length) => `a${"\u0301".repeat(length / 2)}${"\u0316".repeat(length / 2)}`;
/** A run that a regular expression anchored at the end would scan again from each of its characters. */
const runOf = (unit: string): Pattern => (length) => `a${repeated(unit, "x")(length)}`;

// deno-fmt-ignore
const PIECES = ["0", "99", "a", "x", ":", ",", " ", "\n", "\t", "/", "-", ".", "#", '"', "{", "[", "\\", "%", "\u0301", "\u200d", "🟥", "4x4", "T"];
const random = seededRandom("growth");
const seeded = (): Pattern =>
  repeated(Array.from({ length: 1 + random(3) }, () => PIECES[random(PIECES.length)]).join(""));

/** This thread's own time, which a busy machine does not stretch as it does the clock's. */
async function cpuMs(work: () => unknown): Promise<number> {
  const before = threadCpuUsage();
  await work();
  const { user, system } = threadCpuUsage(before);
  return (user + system) / 1000;
}

/** Covers the timer's coarse steps. */
const MARGIN_MS = 30;

/** Whether one text costs over twice as much as ten of a tenth its length. Further tries allow for compiling. */
async function outgrows(read: (text: string) => unknown, pattern: Pattern, length: number): Promise<boolean> {
  for (let tries = 0; tries < 3; tries++) {
    const long = await cpuMs(() => read(pattern(length)));
    if (long <= MARGIN_MS) return false;
    const tenShort = await cpuMs(async () => {
      for (let i = 0; i < 10; i++) await read(pattern(length / 10));
    });
    if (long <= MARGIN_MS + 2 * tenShort) return false;
  }
  return true;
}

async function faultsOfParsers(): Promise<string[]> {
  const parsers = [
    parseBoard,
    previewOf,
    parseBoardPath,
    tidyPath,
    readTranscripts,
    readExport,
    parseName,
    tidyName,
  ];
  const faults: string[] = [];
  for (const parse of parsers) {
    const read = (text: string): void => {
      try {
        parse(text);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    };
    const known = [MARKS, repeated("99:1 "), repeated("{\n"), runOf(" "), runOf("."), runOf("/")];
    for (const pattern of [...known, seeded(), seeded(), seeded(), seeded()]) {
      if (await outgrows(read, pattern, 50_000)) {
        faults.push(`${parse.name} on ${JSON.stringify(pattern(12))}`);
      }
    }
  }
  return faults;
}

/** For each text in `value`, and for a key of each object, a way to put other text there. Lists give their first. */
function* fieldsOf(value: unknown, name: string): Generator<[string, (text: string) => unknown]> {
  if (typeof value === "string") yield [name, (text) => text];
  else if (Array.isArray(value)) {
    for (const [inner, put] of fieldsOf(value[0], `${name}.0`)) {
      yield [inner, (text) => [put(text)].concat(value.slice(1, 9))];
    }
  } else if (typeof value === "object" && value) {
    yield [`a key of ${name}`, (text) => ({ [text]: 1, ...value })];
    for (const [key, part] of Object.entries(value)) {
      for (const [inner, put] of fieldsOf(part, `${name}.${key}`)) {
        yield [inner, (text) => ({ ...value, [key]: put(text) })];
      }
    }
  }
}

/** Tries each text field of each route, and its path and headers. */
async function faultsOfRoutes(): Promise<string[]> {
  using app = await openApp();
  // Jobs run on this thread, so that their work is measured too.
  app.services.pool.run = (job, input) => Promise.try(() => job.run(input));
  const faults: string[] = [];
  async function check(
    name: string,
    read: (text: string) => Promise<Response>,
    length: number,
  ): Promise<void> {
    for (const pattern of [MARKS, runOf(" "), seeded()]) {
      const answer = async (text: string) => (await read(text)).body?.cancel();
      if (await outgrows(answer, pattern, length)) faults.push(`${name} on ${JSON.stringify(pattern(12))}`);
    }
  }
  for (const { name, prepare } of EXAMPLES) {
    if (/merge|export|sign-out|events/.test(name)) continue;
    const me = app.client();
    const call = await prepare(me, app);
    const part = (["query", "json", "form"] as const).find((part) => call[part]);
    for (const [field, put] of part ? fieldsOf(call[part], part) : []) {
      await check(
        `${name}, ${field}`,
        (text) => send(me, name, { ...call, [part!]: put(text) } as Call),
        30_000,
      );
    }
    if (!name.startsWith("GET") || !name.endsWith("]")) continue;
    const ending = (text: string) =>
      call.path.replace(/[^/]*$/, () => encodeURIComponent(text.toWellFormed()));
    await check(`${name}, its path`, (text) => me.fetch(ending(text)), 10_000);
  }
  for (const header of ["cookie", "accept-encoding", "origin", "x-forwarded-for", "content-type"]) {
    const headers = (text: string) => ({ [header]: text.replace(/[^ -~]/g, ";") });
    await check(
      header,
      (text) => app.client().fetch("/import", { method: "POST", headers: headers(text), body: "text=1" }),
      50_000,
    );
  }
  return faults;
}

for (const [name, find] of [["Parsers", faultsOfParsers], ["Routes", faultsOfRoutes]] as const) {
  const faults = await find();
  report(`${name} whose work outgrows their text`, String(faults.length), "0");
  for (const fault of faults) console.error(`  ${fault}`);
  if (faults.length > 0) Deno.exitCode = 1;
}
