/**
 * Each player's entry on each board: their first win, which is what groups show. Groups keep no copy, so a result
 * cannot race a join, and goes when its record does. A week of daily boards shares one row.
 */
import { mondayOf, weekdayOf } from "../../engine/flood/daily.ts";
import { dateOfBoard } from "../../engine/groups/links.ts";
import type { Db, Key, Transaction } from "../db.ts";
import type { FloodGame } from "./game.ts";
import { hash } from "../hash.ts";
import { recordKey } from "../record/keys.ts";

export interface Entry {
  /** Null while every game on the board has been lost. */
  moves: string | null;
  assisted: boolean;
  /** It followed a loss, an undo or a restart. */
  retried: boolean;
  playedAt: number;
}

/** The entries of Monday to Sunday, or the one entry on any other board. */
export type EntryRow = (Entry | null)[];

export function entryKey(player: string, board: string): Key {
  const date = dateOfBoard(board);
  return recordKey(player, "entry", date ? mondayOf(date) : hash(board));
}

function placeOf(board: string): number {
  const date = dateOfBoard(board);
  return date ? weekdayOf(date) : 0;
}

export function entryIn(row: EntryRow | null, board: string): Entry | null {
  return row?.[placeOf(board)] ?? null;
}

async function changeEntry(
  tx: Transaction,
  player: string,
  board: string,
  change: (entry: Entry | null) => Entry | null,
): Promise<void> {
  const key = entryKey(player, board), row = await tx.peek<EntryRow>(key);
  const before = entryIn(row, board), after = change(before);
  if (after === before) return;
  const changed = [...row ?? []];
  changed[placeOf(board)] = after;
  tx.set(key, changed);
}

/** The first win to arrive stands: a later one cannot replace it by claiming an earlier time. */
export function noteEntry(tx: Transaction, player: string, game: FloodGame): Promise<void> {
  const { won, moves, assisted, undos, playedAt } = game;
  return changeEntry(tx, player, game.board, (entry) => {
    if (entry && (entry.moves !== null || !won)) return entry;
    return { moves: won ? moves : null, assisted, retried: entry !== null || undos > 0, playedAt };
  });
}

export async function isEntry(
  tx: Transaction,
  player: string,
  { board, moves }: FloodGame,
): Promise<boolean> {
  return entryIn(await tx.peek<EntryRow>(entryKey(player, board)), board)?.moves === moves;
}

/** Where both records of a merge have a win on a board, the earlier one stands. */
export async function moveEntry(tx: Transaction, from: string, to: string, board: string): Promise<void> {
  const moved = entryIn(await tx.peek<EntryRow>(entryKey(from, board)), board);
  await changeEntry(
    tx,
    to,
    board,
    (entry) => moved?.moves && entry?.moves && moved.playedAt < entry.playedAt ? moved : entry,
  );
}

/** Each player's row that holds `board`, in one round trip. */
export function readEntryRows(db: Db, players: string[], board: string): Promise<(EntryRow | null)[]> {
  return db.getMany<EntryRow>(players.map((player) => entryKey(player, board)));
}
