/** Which player a device's token stands for. A player with one device and no key needs no row at all. */
import type { Reminder } from "../../engine/player/alerts.ts";
import type { KeyKind, Make } from "../../engine/player/view.ts";
import type { Db, Key, Transaction } from "../db.ts";

/** A passkey or a recovery key. */
export interface ListedKey extends Make {
  /** The hash of the recovery key, or of the passkey's credential ID. */
  id: string;
  kind: KeyKind;
  addedAt: number;
}

export interface Account {
  /** The hashes of the tokens that stand for this player, oldest first. */
  devices: string[];
  /** Players that were merged into this one: the latest, and all that still hold a seat. */
  formerIds: string[];
  /** The records whose games have not all been moved here yet, and how many each has left. */
  merging: { id: string; left: number }[];
  keys?: ListedKey[];
  /** The palette that a device takes on as it signs in. */
  palette?: string;
}

/** What is left of a player who was merged into another, or, with null, deleted. */
export interface Forward {
  movedTo: string | null;
}

/** A player, on whichever device. */
export interface Person extends Account {
  id: string;
}

export interface Player extends Person {
  /** The hash of the caller's token. */
  device: string;
  /** The row of the caller's device, if it has one. */
  row?: Device;
}

/** Where a device's alerts are posted, and the keys that they are encrypted for. */
export interface Subscription {
  endpoint: string;
  keys: { p256dh: string; auth: string };
  /** This site's address, which a push service asks for as the sender's contact. */
  site: string;
  /** The code of the language that its alerts are written in. */
  language?: string;
  reminder?: Reminder;
}

/** All that is stored about a device. Whatever is kept here ends when the device is revoked or changes hands. */
export interface Device extends Make {
  /** Null for a revoked token. */
  player: string | null;
  /** It was revoked by the deletion of its record, and not by signing out. */
  deleted?: boolean;
  addedAt?: number;
  /** When it last changed anything, to within a day. */
  usedAt?: number;
  /** Drawn anew when the browser signs out or switches players. It tells the browser to forget the one before. */
  owner?: string;
  subscription?: Subscription;
}

/** Whether the player could sign in again after losing every device. */
export function isKept({ keys = [] }: Account): boolean {
  return keys.length > 0;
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

/** Follows the forwards from `id`. Null if they end in a deletion. */
async function follow(read: (key: Key) => Promise<unknown>, id: string | null): Promise<Person | null> {
  while (id !== null) {
    const account = await read(accountKey(id)) as Account | Forward | null ?? newAccount(id);
    if (!("movedTo" in account)) return { id, ...account };
    id = account.movedTo;
  }
  return null;
}

/** The player of the device whose token has this hash, or null if the token was revoked. */
export async function findPlayer(db: Db, device: string): Promise<Player | null> {
  return playerOf(db, device, await db.get<Device>(deviceKey(device)));
}

/** `findPlayer`, for a device whose row has been read. */
export async function playerOf(db: Db, device: string, row: Device | null): Promise<Player | null> {
  if (!row) return newPlayer(device);
  const person = await findPerson(db, row.player);
  return person && { ...person, device, row };
}

/** The player that `id` has become, or null if they were deleted. */
export function findPerson(db: Db, id: string | null): Promise<Person | null> {
  return follow((key) => db.get(key), id);
}

/**
 * The player that `id` has become, or null if they were deleted. A pairing or a deletion before the commit restarts
 * the transaction. That takes one check, on the account at the end of the forwards, since a forward never changes.
 */
export async function presentPlayer(tx: Transaction, id: string): Promise<Person | null> {
  const person = await follow((key) => tx.peek(key), id);
  if (person) await tx.get(accountKey(person.id));
  return person;
}

/** Every ID that `player` may have been stored under, the present one first. */
export function idsOf(player: Person): string[] {
  return [player.id, ...player.formerIds];
}

/** The player was deleted, or the device signed out, while a request was under way. */
export class PlayerGone extends Error {
  override name = "PlayerGone";
}

/** `presentPlayer`, for work that makes no sense without them. */
export async function requirePlayer(tx: Transaction, id: string): Promise<Person> {
  const person = await presentPlayer(tx, id);
  if (!person) throw new PlayerGone();
  return person;
}

/** Runs a transaction on the player that `id` has become. */
export function transactAs<T>(
  db: Db,
  id: string,
  work: (tx: Transaction, id: string, account: Account) => T | Promise<T>,
): Promise<T> {
  return db.transact(id, async (tx) => {
    const { id: present, ...account } = await requirePlayer(tx, id);
    return work(tx, present, account);
  });
}
