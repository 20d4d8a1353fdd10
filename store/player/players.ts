/** Which player a device's token stands for. A player who has never linked a device needs no row at all. */
import type { Db, Key, Transaction } from "../db.ts";

export interface Account {
  /** The hashes of the tokens that stand for this player. */
  devices: string[];
  /** The latest players that were merged into this one. */
  formerIds: string[];
  /** The records whose games have not all been moved here yet, and how many each has left. */
  merging: { id: string; left: number }[];
}

/** What is left of a player who was merged into another, or, with null, deleted. */
export interface Forward {
  movedTo: string | null;
}

export interface Player extends Account {
  id: string;
  /** The hash of the caller's token. */
  device: string;
}

/** The player of a linked device, or null for a revoked token. */
export interface Device {
  player: string | null;
}

export const deviceKey = (device: string): Key => ["device", device];
export const accountKey = (id: string): Key => ["player", id];

/** A player's ID is the hash of the token that they began with. */
export function newAccount(id: string): Account {
  return { devices: [id], formerIds: [], merging: [] };
}

export function newPlayer(device: string): Player {
  return { id: device, device, ...newAccount(device) };
}

/** The player of the device whose token has this hash, or null if the token was revoked. */
export async function findPlayer(db: Db, device: string): Promise<Player | null> {
  const row = await db.get<Device>(deviceKey(device));
  if (!row) return newPlayer(device);
  for (let id = row.player; id !== null;) {
    const account = await db.get<Account | Forward>(accountKey(id)) ?? newAccount(id);
    if (!("movedTo" in account)) return { id, device, ...account };
    id = account.movedTo;
  }
  return null;
}

/** Every ID that `player` may have been stored under, the present one first. */
export function idsOf(player: Player): string[] {
  return [player.id, ...player.formerIds];
}

/** The player was deleted, or the device signed out, while a request was under way. */
export class PlayerGone extends Error {
  override name = "PlayerGone";
}

/** Runs a transaction on the player that `id` has become. A link or a deletion meanwhile restarts it. */
export async function transactAs<T>(
  db: Db,
  id: string,
  work: (tx: Transaction, id: string, account: Account) => T | Promise<T>,
): Promise<T> {
  const outcome = await db.transact<Forward | { result: T }>(id, async (tx) => {
    const account = await tx.get<Account | Forward>(accountKey(id)) ?? newAccount(id);
    return "movedTo" in account ? account : { result: await work(tx, id, account) };
  });
  if ("result" in outcome) return outcome.result;
  if (outcome.movedTo === null) throw new PlayerGone();
  return transactAs(db, outcome.movedTo, work);
}
