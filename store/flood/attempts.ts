/**
 * Each player's attempt on each board. Nothing else keeps a first game or a first win: the calendar, the standing and
 * groups all read these. The daily boards of a week share a row, so that a group's week takes one key for each member.
 */
import { type Attempt, joinAttempts } from "../../engine/flood/attempt.ts";
import { addDays, mondayOf, weekdayOf } from "../../engine/flood/daily.ts";
import { dateOfBoard } from "../../engine/groups/links.ts";
import type { Db, Key, Row, Transaction } from "../db.ts";
import { hash } from "../hash.ts";
import { recordKey } from "../record/keys.ts";
import { countInHistogram } from "./daily.ts";

/** The attempts of Monday to Sunday, or the one attempt on any other board. */
export type AttemptRow = (Attempt | undefined)[];

/** The last part of the key of the row that holds `board`. */
export function rowNameOf(board: string): string {
  const date = dateOfBoard(board);
  return date ? mondayOf(date) : hash(board);
}

export const attemptsKey = (player: string): Key => recordKey(player, "attempt");
export const attemptKey = (player: string, board: string): Key => [...attemptsKey(player), rowNameOf(board)];

export function placeOf(board: string): number {
  const date = dateOfBoard(board);
  return date ? weekdayOf(date) : 0;
}

export function attemptIn(row: AttemptRow | null, board: string): Attempt {
  return row?.[placeOf(board)] ?? {};
}

export async function peekAttempt(tx: Transaction, player: string, board: string): Promise<Attempt> {
  return attemptIn(await tx.peek<AttemptRow>(attemptKey(player, board)), board);
}

/** A player has one game in a day's histogram, so of two first games that meet by pairing, the later leaves it. */
function putJoined(
  tx: Transaction,
  key: Key,
  row: AttemptRow,
  place: number,
  both: [Attempt, Attempt],
): void {
  const { first: kept } = row[place] = joinAttempts(...both);
  const later = both.map(({ first }) => first).find((first) => first !== kept);
  if (later?.counted) countInHistogram(tx, addDays(String(key.at(-1)), place), later.moves, -1);
  tx.set(key, row);
}

export async function addToAttempt(
  tx: Transaction,
  player: string,
  board: string,
  more: Attempt,
): Promise<void> {
  const key = attemptKey(player, board), row = [...await tx.peek<AttemptRow>(key) ?? []];
  putJoined(tx, key, row, placeOf(board), [attemptIn(row, board), more]);
}

/** The player's own rows for the boards of `rows`. */
export function destinationsOf(player: string, rows: Row<AttemptRow>[]): Key[] {
  return rows.map(({ key }) => [...attemptsKey(player), key.at(-1)!]);
}

/**
 * Empties rows of a merged record into the player's. They outrank what the same games have brought, since a stored
 * game takes on what its later copies earned, and an attempt has it as it arrived.
 */
export async function moveAttempts(tx: Transaction, player: string, rows: Row<AttemptRow>[]): Promise<void> {
  const keys = destinationsOf(player, rows);
  const held = await tx.peekMany<AttemptRow>(keys);
  for (const [i, { key, value }] of rows.entries()) {
    const row = [...held[i] ?? []];
    for (const [place, moved] of value.entries()) {
      if (moved) putJoined(tx, keys[i], row, place, [moved, row[place] ?? {}]);
    }
    tx.delete(key);
  }
}

/** One player's attempts on some boards, in one round trip. */
export async function readAttempts(db: Db, player: string, boards: string[]): Promise<Attempt[]> {
  const names = [...new Set(boards.map(rowNameOf))];
  const rows = await db.getMany<AttemptRow>(names.map((name) => [...attemptsKey(player), name]));
  return boards.map((board) => attemptIn(rows[names.indexOf(rowNameOf(board))], board));
}

/** The attempt of each day of `month`, which is written like 2026-12. */
export async function readMonth(db: Db, player: string, month: string): Promise<[string, Attempt][]> {
  const dates = Array.from({ length: 31 }, (_, i) => addDays(`${month}-01`, i))
    .filter((date) => date.startsWith(month));
  const attempts = await readAttempts(db, player, dates.map((date) => `/daily/${date}`));
  return dates.map((date, i) => [date, attempts[i]]);
}

/** Each player's row that holds `board`, in one round trip. */
export function readAttemptRows(db: Db, players: string[], board: string): Promise<(AttemptRow | null)[]> {
  return db.getMany<AttemptRow>(players.map((player) => attemptKey(player, board)));
}
