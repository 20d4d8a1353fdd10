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

async function joinAt(tx: Transaction, key: Key, place: number, attempt: Attempt): Promise<void> {
  const row = [...await tx.peek<AttemptRow>(key) ?? []];
  row[place] = joinAttempts(row[place] ?? {}, attempt);
  tx.set(key, row);
}

export function addToAttempt(tx: Transaction, player: string, board: string, more: Attempt): Promise<void> {
  return joinAt(tx, attemptKey(player, board), placeOf(board), more);
}

/** Empties rows of a merged record into the player's. Only help has to move: all else comes with the games. */
export async function moveHelp(tx: Transaction, player: string, rows: Row<AttemptRow>[]): Promise<void> {
  const helped = rows.flatMap(({ key, value }) =>
    value.flatMap((attempt, place) =>
      attempt?.helped ? [{ to: [...attemptsKey(player), key.at(-1)!], place }] : []
    )
  );
  await tx.peekMany(helped.map(({ to }) => to));
  for (const { to, place } of helped) await joinAt(tx, to, place, { helped: true });
  for (const { key } of rows) tx.delete(key);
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
