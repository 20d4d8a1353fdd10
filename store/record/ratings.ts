/**
 * What a rating is worked out from. A rating depends on the order of the games, and pairing and restoring bring them
 * in any order. So no rating is stored: only the latest results, in order of time, which are the same however they came.
 */
import type { Db, Key } from "../db.ts";
import { recordKey } from "./keys.ts";
import type { Draft, Finished } from "./kind.ts";

/** Glicko-2 has all but forgotten a game by the time that this many have followed it. */
export const KEPT_RESULTS = 200;
const KEPT_LOSSES = 60;

/** The score is 1 for a win, 0.5 for a draw and 0 for a loss. */
export type Result = readonly [playedAt: number, bot: string, score: number];
/** The points lost a move in a reviewed game. */
export type Loss = readonly [playedAt: number, points: number];

/** One kind of game's. Both lists are oldest first. */
export interface RatingRow {
  readonly games: number;
  readonly results: readonly Result[];
  readonly losses: readonly Loss[];
}

const EMPTY: RatingRow = { games: 0, results: [], losses: [] };

export const ratingKey = (player: string, kind: string): Key => recordKey(player, "rating", kind);

function withLatest<T extends Result | Loss>(list: readonly T[], entry: T, kept: number): T[] {
  return [...list, entry].sort((a, b) => a[0] - b[0] || (String(a) < String(b) ? -1 : 1)).slice(-kept);
}

async function change(
  { tx, player }: Draft<unknown>,
  kind: string,
  changes: (row: RatingRow) => Partial<RatingRow>,
): Promise<void> {
  const key = ratingKey(player, kind), row = await tx.peek<RatingRow>(key) ?? EMPTY;
  tx.set(key, { ...row, ...changes(row) });
}

export function countResult(
  record: Draft<unknown>,
  game: Finished,
  bot: string,
  score: number,
): Promise<void> {
  return change(record, game.kind, ({ games, results }) => ({
    games: games + 1,
    results: withLatest(results, [game.playedAt, bot, score], KEPT_RESULTS),
  }));
}

export function countLoss(record: Draft<unknown>, game: Finished, points: number): Promise<void> {
  return change(record, game.kind, ({ losses }) => ({
    losses: withLatest(losses, [game.playedAt, points], KEPT_LOSSES),
  }));
}

export async function readRatingRows(db: Db, player: string, kinds: readonly string[]): Promise<RatingRow[]> {
  const rows = await db.getMany<RatingRow>(kinds.map((kind) => ratingKey(player, kind)));
  return rows.map((row) => row ?? EMPTY);
}
