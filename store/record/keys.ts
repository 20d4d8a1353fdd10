/** The keys of a player's record. They share one prefix, so deleting a record misses nothing. */
import type { Key } from "../db.ts";

export function recordKey(player: string, ...rest: Key): Key {
  return ["record", player, ...rest];
}

/** Every change to a record rewrites its totals, so one check on this key guards all of its rows. */
export const totalsKey = (player: string): Key => recordKey(player, "totals");

/** Holds the time at which a game was played, which leads to its place in the history. */
export const timeKey = (player: string, id: string): Key => recordKey(player, "game", id);

export function historyKey(player: string, playedAt: number, id: string): Key {
  return recordKey(player, "history", playedAt, id);
}
