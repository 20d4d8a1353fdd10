/** The keys of a player's record. They share one prefix, so deleting a record misses nothing. */
import type { Key } from "../db.ts";

export function recordKey(
  player: string,
  part?: "totals" | "history" | "game" | "tally" | "trend" | "daily" | "streak" | "zone" | "entry" | "groups",
  ...rest: Key
): Key {
  return part ? ["record", player, part, ...rest] : ["record", player];
}
