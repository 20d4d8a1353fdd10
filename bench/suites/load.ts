/** 30 s of mixed load on 64 connections, again with ten times the players stored, and then with pages flat out. */
import { Agent, request } from "node:http";
import { seededRandom } from "../../engine/random.ts";
import { Db } from "../../store/db.ts";
import type { RecordedGame } from "../../store/record/games.ts";
import { hash } from "../../store/hash.ts";
import { adoptGames } from "../../store/record/transfer.ts";
import { exportedGames } from "../../tests/server/support.ts";
import { startServer, type TestServer } from "../../tests/support/server.ts";
import { percentile, report, residentMegabytes } from "../report.ts";

const SECONDS = 30;
const PLAYERS = 500;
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

async function storePlayers(kvPath: string, from: number, to: number): Promise<void> {
  using kv = await Deno.openKv(kvPath);
  const db = new Db(kv);
  const games = exportedGames(GAMES_EACH).map((game, i) =>
    ({ ...game, won: true, assisted: false, undos: 0, streak: false, playedAt: i }) as RecordedGame
  );
  for (let player = from; player < to; player++) await adoptGames(db, hash(tokenOf(player)), games);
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

let sent = 0;

/**
 * Each connection sends again as soon as it is answered. When each draws from the whole mix, most end up waiting
 * for a worker. With `flatOut` each keeps to one kind, which saturates the request thread as well.
 */
async function run(server: TestServer, players: number, flatOut: boolean): Promise<void> {
  const random = seededRandom("load");
  const agent = new Agent({ keepAlive: true });
  const end = performance.now() + SECONDS * 1000;
  const memory: Promise<number>[] = [];
  const sampler = setInterval(() => memory.push(residentMegabytes(server.pid)), 1000);
  let errors = 0;
  const timings = new Map(KINDS.map((kind) => [kind, [] as number[]]));
  await Promise.all(MIX.map(async (ownKind) => {
    while (performance.now() < end) {
      const kind = flatOut ? ownKind : MIX[random(MIX.length)];
      const start = performance.now();
      if (!await send(agent, server.url, tokenOf(random(players)), kind.visit(++sent))) errors++;
      timings.get(kind)!.push(performance.now() - start);
    }
  }));
  clearInterval(sampler);
  agent.destroy();

  console.log(
    `With ${players.toLocaleString("en-US")} players stored${flatOut ? ", and pages flat out" : ""}`,
  );
  const rows = [...timings].map(([{ name }, times]) => ({ name, times }));
  const pages = rows.filter(({ name }) => name.endsWith("pages")).flatMap(({ times }) => times);
  for (const { name, times } of [{ name: "all pages", times: pages }, ...rows]) {
    const [median, p99] = [0.5, 0.99].map((share) => percentile(times, share).toFixed(0));
    const rate = (times.length / SECONDS).toFixed(times.length < 10 * SECONDS ? 1 : 0);
    report(
      `  ${name}: a second, median, p99`,
      `${rate}, ${median} ms, ${p99} ms`,
      times === pages ? "p99 under 100 ms" : "",
    );
  }
  const samples = await Promise.all(memory);
  const peaks = [samples.slice(0, 10), samples.slice(10, 20), samples.slice(20)].map((part) =>
    Math.max(...part)
  );
  report("  peak memory in each 10 s", `${peaks.join(", ")} MB`, "under 300 MB, and level");
  report("  errors", String(errors), "0");
  if (errors > 0) Deno.exitCode = 1;
}

// Deno Deploy runs main.ts itself, without the flags by which the launcher keeps the heaps small.
const args = Deno.args.includes("--default-heap") ? ["run", "-A", "main.ts"] : undefined;
await using server = await startServer({ args });
for (const [stored, players] of [[0, PLAYERS], [PLAYERS, 10 * PLAYERS]]) {
  await storePlayers(server.kvPath, stored, players);
  await server.restart();
  await run(server, players, false);
}
await run(server, 10 * PLAYERS, true);
