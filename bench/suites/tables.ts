/** Online Azool under load: 200 tables of four, each player with a stream, against a local server. */

import { cpus } from "node:os";
import { loadGame } from "../../engine/azool/game.ts";
import { unpackTranscript } from "../../engine/azool/packed.ts";
import { chooseMove } from "../../engine/azool/bots/choose.ts";
import { toWrittenMove } from "../../engine/azool/transcript.ts";
import type { TableView } from "../../engine/tables/view.ts";
import { Client } from "../../tests/support/app.ts";
import { launchBrowser } from "../../tests/support/browser.ts";
import { startServer, type TestServer } from "../../tests/support/server.ts";
import { type Events, listen, look, openTable } from "../../tests/support/tables.ts";

const TABLES = 200;
/** At each table: several times the pace of people. */
const MOVE_MS = 2000;
const MOVES = 25;
const BOT_TABLES = 50;

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, Math.max(0, ms)));
const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);
/** One clock for this process and the browser. */
const now = (): number => Date.now();

function percentile(times: number[], share: number): number {
  return times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1];
}

function report(what: string, figure: string, goal = "", met = true): void {
  console.log(
    `${what.padEnd(50)}${figure.padEnd(34)}${goal && `goal: ${goal}`}${met ? "" : "  MISSED"}`.trimEnd(),
  );
  if (!met) Deno.exitCode = 1;
}

function reportTimes(what: string, times: number[], share: number, limit: number): void {
  const name = share === 1 ? "slowest" : `p${100 * share}`, time = percentile(times, share);
  report(
    `${what} (${times.length})`,
    `median ${percentile(times, 0.5)} ms, ${name} ${time} ms`,
    `${name} under ${limit} ms`,
    time < limit,
  );
}

interface Seated {
  path: string;
  players: Client[];
  streams: Events[];
  view: TableView;
}

/** Seats a player through each of `origins`, and opens their streams. */
async function seat(origins: string[]): Promise<Seated> {
  const players = origins.map((origin) => new Client(origin));
  const path = await openTable(players);
  const streams = await Promise.all(players.map((player) => listen(player, path)));
  const [view] = await Promise.all(streams.map((stream) => stream.next()));
  return { path, players, streams, view: view! };
}

function moveAt({ game, turn, version }: TableView): unknown {
  return { version, move: toWrittenMove(chooseMove(loadGame(unpackTranscript(game)).state, "medium"), turn) };
}

/** Plays a move. Returns, for each other player, the time from sending it to their stream's event. */
async function play(table: Seated): Promise<number[]> {
  const { path, players, streams, view: { turn, version } } = table;
  const body = moveAt(table.view), sent = now();
  const answer = players[turn].json<TableView>(`${path}/moves`, body);
  const heard = Promise.all(streams.map(async (stream) => {
    if (!await stream.next((view) => view.version > version)) throw new Error("A stream ended early.");
    return now() - sent;
  }));
  const [view, times] = await Promise.all([answer, heard]);
  table.view = view;
  return times.toSpliced(turn, 1);
}

/** Plays at one more table with a spectator in Chromium. Times each move to the first frame that it changes. */
async function watchInBrowser(url: string): Promise<() => Promise<number[]>> {
  const table = await seat([url, url]);
  const browser = await launchBrowser();
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, reducedMotion: "reduce" });
  await page.goto(url + table.path.replace("/api", ""));
  await page.waitForSelector("[data-azool][data-ready]");
  return async () => {
    const times = [];
    for (const end = now() + MOVES * MOVE_MS; now() < end - MOVE_MS;) {
      const watch = await page.evaluateHandle(() => ({
        drawn: new Promise<number>((resolve) => {
          const observer = new MutationObserver(() => {
            observer.disconnect();
            // A timer set in an animation frame runs once that frame is painted.
            requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
          });
          observer.observe(document.querySelector("[data-azool]")!, {
            subtree: true,
            childList: true,
            attributes: true,
          });
        }),
      }));
      const rounds = table.view.game.split(" ").length, sent = now();
      await play(table);
      times.push(await watch.evaluate(({ drawn }) => drawn) - sent);
      // The next move must find the picture at rest, or an animation would be taken for it.
      if (table.view.game.split(" ").length > rounds) await page.click("[data-skip]");
      await sleep(MOVE_MS);
    }
    await Promise.all([browser.close(), ...table.streams.map((stream) => stream.close())]);
    return times;
  };
}

/** Moves at many tables of three hard bots at once, and times other requests meanwhile. */
async function besideBots(url: string): Promise<number[]> {
  const tables = [];
  for (let i = 0; i < BOT_TABLES; i++) {
    const player = new Client(url), path = await openTable([player], ["human", "hard", "hard", "hard"]);
    tables.push({ player, path });
  }
  let thinking = true;
  const games = Promise.all(tables.map(async ({ player, path }) => {
    let view: TableView = await look(player, path);
    for (let turn = 0; turn < 3; turn++) view = await player.json(`${path}/moves`, moveAt(view));
  })).finally(() => thinking = false);
  const times = [];
  for (const visitor = new Client(url); thinking; await sleep(10)) {
    const sent = now();
    await visitor.text("/level/7/otter");
    times.push(now() - sent);
  }
  await games;
  return times;
}

async function acrossProcesses(server: TestServer): Promise<number[]> {
  await using second = await startServer({ env: { KV_PATH: server.kvPath } });
  const table = await seat([server.url, second.url]);
  const times = [];
  for (let i = 0; i < 15; i++) {
    times.push(...await play(table));
    await sleep(Math.random() * 500);
  }
  await Promise.all(table.streams.map((stream) => stream.close()));
  return times;
}

async function openStreams(tables: Seated[]): Promise<number> {
  const counts = [];
  for (const { players, path } of tables) counts.push((await look(players[0], path)).streams);
  return sum(counts);
}

await using server = await startServer();
const { url } = server;
console.log(
  `${cpus().length} x ${cpus()[0].model}, Deno ${Deno.version.deno}; the clients run on the same machine`,
);

const tables: Seated[] = [];
while (tables.length < TABLES) tables.push(await seat([url, url, url, url]));
report(
  "Load",
  `${TABLES} tables, ${await openStreams(tables)} streams, ${1000 * TABLES / MOVE_MS} moves a second`,
);

const watch = await watchInBrowser(url).catch((error) =>
  console.error(`No browser figure: ${error.message}`)
);
const start = now();
const [onScreen, ...heard] = await Promise.all([
  watch ? watch() : [],
  ...tables.map(async (table) => {
    const times = [];
    for (let move = 0; move < MOVES; move++) {
      await sleep(start + (move + Math.random()) * MOVE_MS - now());
      times.push(...await play(table));
    }
    return times;
  }),
]);
reportTimes("Move to another player's stream", heard.flat(), 0.99, 250);
if (watch) reportTimes("Move to a painted frame in Chromium", onScreen, 1, 250);
reportTimes(`A page, beside ${BOT_TABLES} tables of hard bots`, await besideBots(url), 0.99, 100);
reportTimes("Move to a stream on a second process", await acrossProcesses(server), 1, 2000);

const status = `/proc/${server.pid}/status`;
if (Deno.build.os === "linux") {
  const megabytes = Math.round(Number(/VmHWM:\s*(\d+)/.exec(Deno.readTextFileSync(status))![1]) / 1024);
  report("Server memory, at its peak", `${megabytes} MB`, "under 300 MB", megabytes < 300);
} else console.error("No memory figure: it is read from /proc.");

await Promise.all(tables.flatMap(({ streams }) => streams.map((stream) => stream.close())));
await sleep(1000);
const left = await openStreams(tables);
report("Streams held 1 s after disconnecting", String(left), "0", left === 0);
