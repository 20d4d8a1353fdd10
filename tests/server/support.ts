/** Games, clocks and steps that the server's tests share. */
import { assertEquals, assertMatch } from "@std/assert";
import { restoreGames } from "../../browser/record/transfer.ts";
import { chooseMove } from "../../engine/azool/bots/choose.ts";
import { seededDealer } from "../../engine/azool/deal.ts";
import { type Game, newGame, playMove } from "../../engine/azool/game.ts";
import type { RestoreReceipt } from "../../engine/record/export.ts";
import type { GameReceipt, GameReport } from "../../engine/flood/result.ts";
import { dealLevel } from "../../engine/flood/solver/deal.ts";
import type { Progress } from "../../server/flood/progress.ts";
import type { Client, TestApp } from "../support/app.ts";
import { bestGame, greedyGame } from "../support/flood.ts";

/** A three-star win on a board of `level` that leaves at least two moves of par unused. */
export function ladderWin(level: number): GameReport {
  let tries = 0;
  return bestGame(dealLevel(level, () => `test-${tries++}`));
}

/** The same game, `count` moves longer: a first pick that is repeated captures nothing more. */
export function slower(game: GameReport, count: number): GameReport {
  return { ...game, moves: game.moves[0].repeat(count) + game.moves };
}

/** A different won game for each `index`, which costs the server almost nothing to check. */
export function smallGame(index: number | string): GameReport {
  return greedyGame(`/play/4x4-4-tl/game-${index}`);
}

export function azoolGame(seed: string, players = 2, names?: string[]): Game {
  const dealer = seededDealer(seed);
  let game = newGame(players, dealer, names);
  while (game.state.phase !== "over") game = playMove(game, chooseMove(game.state, "medium"), dealer).game;
  return game;
}

/** `count` games as an export lists them, an hour apart and ending with 2025. */
export function exportedGames(count: number, name = "old"): Record<string, unknown>[] {
  return Array.from({ length: count }, (_, i) => ({
    kind: "flood",
    ...smallGame(`${name}-${i}`),
    target: 5,
    targetVersion: 1,
    playedAt: new Date(Date.UTC(2026, 0) - (count - i) * 3_600_000).toISOString(),
  }));
}

export const report = (client: Client, game: GameReport): Promise<GameReceipt> =>
  client.json("/api/results", game);
export const progress = (client: Client): Promise<Progress> => client.json("/api/progress");

export async function download(client: Client): Promise<Record<string, unknown>[]> {
  return (await client.json<{ games: Record<string, unknown>[] }>("/api/export")).games;
}

export function restore(client: Client, games: unknown[]): Promise<RestoreReceipt> {
  return restoreGames(games, (url, body) => client.json(url, body), () => {});
}

/** A new player whose record holds `exportedGames(count, name)`. */
export async function withGames(app: Pick<TestApp, "client">, count: number, name?: string): Promise<Client> {
  const client = app.client();
  await restore(client, exportedGames(count, name));
  return client;
}

export async function assertRefused(
  pending: Response | Promise<Response>,
  status: number,
  code: string,
  cause: RegExp,
): Promise<void> {
  const res = await pending;
  const { error } = await res.json();
  assertEquals([res.status, error?.code], [status, code]);
  assertMatch(error.message, cause);
}

/** Moves this thread's clock until disposed. It goes on ticking. */
export function travelTo(time: string | number): Disposable {
  const { now } = Date;
  const offset = new Date(time).getTime() - now();
  Date.now = () => now() + offset;
  return { [Symbol.dispose]: () => void (Date.now = now) };
}

/** Collects what is logged as an error until disposed. */
export function captureLog(): Disposable & { lines: string[] } {
  const { error } = console;
  const lines: string[] = [];
  console.error = (...parts) => void lines.push(parts.join(" "));
  return { lines, [Symbol.dispose]: () => void (console.error = error) };
}

export async function invite(host: Client): Promise<{ path: string; code: string }> {
  const page = await (await host.submit("/link", { action: "create" })).text();
  return { path: /\/link\/\w{32}/.exec(page)![0], code: /data-code[^>]*>([\d ]+)</.exec(page)![1] };
}

export async function link(host: Client, guest: Client): Promise<void> {
  const { path, code } = await invite(host);
  assertEquals((await guest.submit(path, { code })).status, 303);
}
