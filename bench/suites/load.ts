/** 30 s of mixed load on 64 connections, and again with ten times the players stored. */
import { Agent, request } from "node:http";
import { Db } from "../../store/db.ts";
import type { Game } from "../../store/games.ts";
import { hash } from "../../store/hash.ts";
import { adoptGames } from "../../store/transfer.ts";
import { exportedGames } from "../../tests/server/support.ts";
import { startServer, type TestServer } from "../../tests/support/server.ts";
import { percentile, report } from "../report.ts";

const SECONDS = 30;
const PLAYERS = 500;
const GAMES_EACH = 4;

type Visit = [path: string, body?: object];

const largest = (n: number): string => `/play/40x40-10-c/s${n}`;
const levelOf = (n: number): number => 4 + n % 21;
/** A loss takes the server as much work as a win, and takes this process none. */
const loss = (board: string, moves: number): Visit => ["/api/results", { board, moves: "0".repeat(moves) }];

/**
 * Each kind of work has connections of its own, each sending again as soon as it is answered. Shared
 * connections would all end up waiting on the slowest work, and leave the pages idle.
 */
const MIX: Record<string, { connections: number; visit(n: number): Visit }> = {
  "board pages": { connections: 28, visit: (n) => [n % 5 === 0 ? largest(n) : `/level/24/s${n}`] },
  "record pages": { connections: 4, visit: (n) => [n % 2 === 0 ? "/stats" : "/levels"] },
  deals: { connections: 4, visit: (n) => [`/level/${levelOf(n)}`] },
  "ladder results": { connections: 12, visit: (n) => loss(`/level/${levelOf(n)}/s${n}`, 2 * levelOf(n)) },
  "40x40 results": { connections: 8, visit: (n) => loss(largest(n), 2000) },
  "40x40 pictures": { connections: 8, visit: (n) => [`/pictures${largest(n)}.png`] },
};

const tokenOf = (player: number): string => hash(`player ${player}`);

async function storePlayers(kvPath: string, from: number, to: number): Promise<void> {
  using kv = await Deno.openKv(kvPath);
  const db = new Db(kv);
  const games = exportedGames(GAMES_EACH).map((game, i) =>
    ({ ...game, won: true, assisted: false, undos: 0, streak: false, playedAt: i }) as Game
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

async function residentMegabytes(pid: number): Promise<number> {
  const { stdout } = await new Deno.Command("ps", { args: ["-o", "rss=", "-p", String(pid)] }).output();
  return Math.round(Number(new TextDecoder().decode(stdout)) * 1024 / 1e6);
}

let sent = 0;

async function run(server: TestServer, players: number): Promise<void> {
  const agent = new Agent({ keepAlive: true });
  const end = performance.now() + SECONDS * 1000;
  const memory: Promise<number>[] = [];
  const sampler = setInterval(() => memory.push(residentMegabytes(server.pid)), 1000);
  let errors = 0;
  const kinds = await Promise.all(
    Object.entries(MIX).map(async ([name, { connections, visit }]) => {
      const times: number[] = [];
      await Promise.all(Array.from({ length: connections }, async () => {
        while (performance.now() < end) {
          const next = visit(++sent), start = performance.now();
          if (!await send(agent, server.url, tokenOf(sent * 7919 % players), next)) errors++;
          times.push(performance.now() - start);
        }
      }));
      return { name, times };
    }),
  );
  clearInterval(sampler);
  agent.destroy();

  console.log(`With ${players.toLocaleString("en-US")} players stored`);
  for (const { name, times } of kinds) {
    const [median, p99] = [0.5, 0.99].map((share) => percentile(times, share).toFixed(0));
    const rate = (times.length / SECONDS).toFixed(times.length < 10 * SECONDS ? 1 : 0);
    report(
      `  ${name}: a second, median, p99`,
      `${rate}, ${median} ms, ${p99} ms`,
      name.endsWith("pages") ? "p99 under 100 ms" : "",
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

await using server = await startServer();
for (const [stored, players] of [[0, PLAYERS], [PLAYERS, 10 * PLAYERS]]) {
  await storePlayers(server.kvPath, stored, players);
  await server.restart();
  await run(server, players);
}
