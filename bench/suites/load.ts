/**
 * Finds the highest rate of mixed requests that one instance holds. Requests arrive at random, whether or not earlier
 * ones are answered, as they do from many players.
 */
import { Agent, request } from "node:http";
import { setTimeout as delay } from "node:timers/promises";
import { seededRandom } from "../../engine/random.ts";
import { Db } from "../../store/db.ts";
import type { RecordedGame } from "../../store/record/games.ts";
import { hash } from "../../store/hash.ts";
import { adoptGames } from "../../store/record/transfer.ts";
import { exportedGames } from "../../tests/server/support.ts";
import { startServer, type TestServer } from "../../tests/support/server.ts";
import { percentile, report, residentMegabytes } from "../report.ts";

const SECONDS = 20;
/** In requests a second. */
const RATES = [50, 75, 100, 125, 150, 200, 250, 300, 350, 400, 500, 600];
/** The p99 that each sort of request must stay under, in ms. */
const GOALS = { pages: 100, results: 250 };
const PLAYERS = 5000;
const GAMES_EACH = 4;

type Visit = [path: string, body?: object];

const largest = (n: number): string => `/play/40x40-10-c/s${n}`;
const levelOf = (n: number): number => 4 + n % 21;
/** A loss takes the server as much work as a win, and takes this process none. */
const loss = (board: string, moves: number): Visit => ["/api/results", { board, moves: "0".repeat(moves) }];

interface Kind {
  name: string;
  /** Of 64. */
  share: number;
  visit(n: number): Visit;
}

const KINDS: Kind[] = [
  { name: "board pages", share: 44, visit: (n) => [n % 5 === 0 ? largest(n) : `/level/24/s${n}`] },
  { name: "record pages", share: 6, visit: (n) => [n % 2 === 0 ? "/stats" : "/levels"] },
  { name: "deals", share: 4, visit: (n) => [`/level/${levelOf(n)}`] },
  { name: "ladder results", share: 6, visit: (n) => loss(`/level/${levelOf(n)}/s${n}`, 2 * levelOf(n)) },
  { name: "40x40 results", share: 2, visit: (n) => loss(largest(n), 2000) },
  { name: "40x40 pictures", share: 2, visit: (n) => [`/pictures${largest(n)}.png`] },
];
const MIX = KINDS.flatMap((kind) => Array<Kind>(kind.share).fill(kind));

const tokenOf = (player: number): string => hash(`player ${player}`);

async function storePlayers(kvPath: string): Promise<void> {
  using kv = await Deno.openKv(kvPath);
  const db = new Db(kv);
  const games = exportedGames(GAMES_EACH).map((game, i) =>
    ({ ...game, won: true, assisted: false, undos: 0, streak: false, playedAt: i }) as RecordedGame
  );
  for (let player = 0; player < PLAYERS; player++) await adoptGames(db, hash(tokenOf(player)), games);
}

/** Resolves to whether the answer was good. Unlike `fetch`, it spends no time unpacking the body. */
function send(agent: Agent, origin: string, token: string, [path, body]: Visit): Promise<boolean> {
  const headers = { cookie: `player=${token}`, "accept-encoding": "gzip" };
  return new Promise((resolve) => {
    request(origin + path, { agent, headers, method: body ? "POST" : "GET" }, (res) => {
      res.on("end", () => resolve(res.statusCode! < 400)).on("error", () => resolve(false)).resume();
    }).on("error", () => resolve(false)).end(body && JSON.stringify(body));
  });
}

const random = seededRandom("load");
let sent = 0;

/** The time of each answer, by the name of its kind. It counts from when the request was due. */
async function measure(server: TestServer, rate: number, seconds: number): Promise<Map<string, number[]>> {
  const agent = new Agent({ keepAlive: true });
  const timings = new Map(KINDS.map(({ name }) => [name, [] as number[]]));
  const answers: Promise<unknown>[] = [];
  const pause = (): number => -Math.log((1 + random(1e6)) / 1e6) * 1000 / rate;
  const start = performance.now();
  for (let due = start; due < start + seconds * 1000; due += pause()) {
    const early = due - performance.now();
    if (early > 0) await delay(early);
    const kind = MIX[random(MIX.length)], since = Math.min(due, performance.now());
    const answer = send(agent, server.url, tokenOf(random(PLAYERS)), kind.visit(++sent));
    answers.push(
      answer.then((ok) => timings.get(kind.name)!.push(ok ? performance.now() - since : Infinity)),
    );
  }
  await Promise.all(answers);
  agent.destroy();
  return timings;
}

/** Prints a run, and says whether it met the goals with no error. */
async function holds(server: TestServer, rate: number): Promise<boolean> {
  const timings = await measure(server, rate, SECONDS);
  console.log(`${rate} requests a second`);
  for (const [name, times] of timings) {
    const [median, p99] = [0.5, 0.99].map((share) => percentile(times, share).toFixed(0));
    report(`  ${name}: median, p99`, `${median} ms, ${p99} ms`, "");
  }
  const met = Object.entries(GOALS).map(([sort, goal]) => {
    const p99 = percentile([...timings].flatMap(([name, times]) => name.endsWith(sort) ? times : []), 0.99);
    report(`  all ${sort}: p99`, `${p99.toFixed(0)} ms`, `under ${goal} ms`);
    return p99 < goal;
  });
  const errors = [...timings.values()].flat().filter((time) => time === Infinity).length;
  report("  errors", String(errors), "0");
  report("  memory", `${await residentMegabytes(server.pid)} MB`, "under 300 MB");
  return errors === 0 && met.every(Boolean);
}

// Deno Deploy runs main.ts itself, without the flags by which the launcher keeps the heaps small.
const args = Deno.args.includes("--default-heap") ? ["run", "-A", "main.ts"] : undefined;
await using server = await startServer({ args });
await storePlayers(server.kvPath);
await server.restart();

// The workers start, and the code gets compiled.
await measure(server, RATES[0], SECONDS / 2);
let held = 0;
for (const rate of RATES) {
  if (!await holds(server, rate)) break;
  held = rate;
}
report("The highest rate held", `${held} a second`, "");
