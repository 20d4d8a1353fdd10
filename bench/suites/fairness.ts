/**
 * Two ordinary players beside one greedy address, which tries each of its habits alone and then all at once.
 * Everything goes to this run's own server on the loopback address, and `X-Forwarded-For` tells the clients apart.
 */
import { longResult } from "../../tests/server/http/long-game.ts";
import { exportedGames, restore } from "../../tests/server/support.ts";
import { Client } from "../../tests/support/app.ts";
import { startServer } from "../../tests/support/server.ts";
import { listen, look, openTable, sensibleMove } from "../../tests/support/tables.ts";
import type { Habit, Order, Targets } from "../greedy.worker.ts";
import { percentile, report, residentMegabytes } from "../report.ts";

const SECONDS_EACH = 5;
const SECONDS_TOGETHER = 20;
/** Keeps each player inside the budget: a visit is a deal, a result, a move and a stream. */
const PAUSE_MS = 320;

await using server = await startServer();

function clientAt(address: string): Client {
  return new Client(server.url, (request) => {
    request.headers.set("x-forwarded-for", address);
    return fetch(request);
  });
}

async function storeTargets(): Promise<Targets> {
  const owner = new Client(server.url);
  await restore(owner, exportedGames(10_000));
  const { id } = await owner.json<{ id: string }>("/api/azool/results", longResult(186));
  const tables: string[] = [];
  while (tables.length < 125) tables.push(await openTable([new Client(server.url)], ["human", "human"]));
  const cookie = `player=${owner.cookies.get("player")}`;
  return { port: Number(new URL(server.url).port), cookie, longGame: `/azool/games/${id}`, tables };
}

interface Timing {
  kind: string;
  ms: number;
}

let errors = 0, visits = 0;

/** Pages, deals, results, moves and streams, until `done` is aborted. */
async function playOrdinarily(players: Client[], done: AbortSignal): Promise<Timing[]> {
  const timings: Timing[] = [];
  async function time(kind: string, request: () => Promise<Response>): Promise<void> {
    const start = performance.now();
    const res = await request();
    await res.bytes();
    timings.push({ kind, ms: performance.now() - start });
    if (res.status >= 400) errors++;
  }
  const start = performance.now();
  let table = await openTable(players);
  timings.push({ kind: "new tables", ms: performance.now() - start });
  do {
    const me = players[visits % 2], level = 4 + visits++ % 21, board = `/level/${level}/s${visits}`;
    await time("pages", () => me.fetch(board));
    await time("pages", () => me.fetch(level % 2 === 0 ? "/stats" : "/levels"));
    await time("deals", () => me.fetch(`/level/${level}`));
    await time("results", () => me.post("/api/results", { board, moves: "0".repeat(2 * level) }));
    const seen = await look(me, table);
    if (seen.finished) table = await openTable(players);
    else {
      const move = { version: seen.version, move: sensibleMove(seen) };
      await time("table moves", () => players[seen.turn].post(`${table}/moves`, move));
    }
    await listen(me, table).then((events) => events.close(), () => errors++);
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS / players.length));
  } while (!done.aborted);
  return timings;
}

const greedy = new Worker(new URL("../greedy.worker.ts", import.meta.url), { type: "module" });
const reply = <T>(): Promise<T> => new Promise((resolve) => greedy.onmessage = ({ data }) => resolve(data));
const habits = await reply<Habit[]>();
const targets = await storeTargets();
await server.restart({ RATE_LIMIT: "", TRUST_PROXY: "1" });
const players = [clientAt("192.0.2.1"), clientAt("192.0.2.2")];
let runs = 0, mostMegabytes = 0;

async function run(
  name: string,
  chosen: Habit[],
  seconds: number,
  openingSeconds = 0.8 * seconds,
): Promise<Timing[]> {
  const memory: Promise<number>[] = [];
  const sampler = setInterval(() => memory.push(residentMegabytes(server.pid)), 500);
  const done = new AbortController();
  const playing = playOrdinarily(players, done.signal);
  // A new address each time, so that no habit is refused for what the last one spent.
  greedy.postMessage(
    { ...targets, habits: chosen, seconds, openingSeconds, address: `198.51.100.${++runs}` } satisfies Order,
  );
  const statuses = await reply<Record<string, number>>();
  done.abort();
  clearInterval(sampler);
  const timings = await playing;
  const slowest = Math.max(...timings.map(({ ms }) => ms)).toFixed(0);
  const answers = Object.entries(statuses).map(([status, count]) => `${status} x${count}`).join(", ");
  const megabytes = Math.max(...await Promise.all(memory));
  mostMegabytes = Math.max(mostMegabytes, megabytes);
  report(`  ${name}`, `${slowest} ms, ${megabytes} MB`, answers);
  return timings;
}

console.log(
  "The players' slowest answer, the server's peak memory, and the greedy client's answers",
);
await run("no greedy client", [], SECONDS_EACH);
const alone: Timing[] = [];
for (const habit of habits) alone.push(...await run(habit, [habit], SECONDS_EACH));
const together = await run("all at once", habits, SECONDS_TOGETHER);
const peakMegabytes = mostMegabytes;
// Over 1,000 new connections a second. No goal: the app cannot refuse a connection, which is a proxy's job.
await run("all at once, with every connection opened in 4 s", habits, SECONDS_EACH, 4);
greedy.terminate();

console.log("The players' p99, beside one habit at a time and beside all");
for (const kind of new Set(together.map(({ kind }) => kind))) {
  const p99 = (timings: Timing[]): string =>
    percentile(timings.filter((timing) => timing.kind === kind).map(({ ms }) => ms), 0.99).toFixed(0);
  report(`  ${kind}`, `${p99(alone)} ms, ${p99(together)} ms`, "under 250 ms");
}
report("  peak memory", `${peakMegabytes} MB`, "under 300 MB");
report("  errors", String(errors), "0");
if (errors > 0) Deno.exitCode = 1;
