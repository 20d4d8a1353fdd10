/** A player's devices: listing one, and signing it out. */
import { DAY_MS } from "../../engine/flood/daily.ts";
import type { Make } from "../../engine/player/view.ts";
import type { Db, Transaction } from "../db.ts";
import { randomId } from "../hash.ts";
import { noteSignOut } from "../tables/tables.ts";
import {
  type Account,
  accountKey,
  type Device,
  deviceKey,
  type Person,
  type Player,
  PlayerGone,
  presentPlayer,
  requirePlayer,
} from "./players.ts";

/** The player who makes a request, with the make of their device. */
export interface Visitor extends Player {
  make: Make;
}

export function newDevice(player: string, make: Make): Device {
  return { player, ...make, addedAt: Date.now(), usedAt: Date.now() };
}

export function saveAccount(tx: Transaction, { id, ...account }: Person): void {
  tx.set(accountKey(id), account satisfies Account);
}

/** Runs a transaction that only a device still signed in may make. `work` returns the account as it is to be. */
export function changeAccount(
  db: Db,
  visitor: Visitor,
  work: (person: Person, tx: Transaction) => Person | Promise<Person>,
): Promise<Person> {
  return db.transact(visitor.id, async (tx) => {
    const key = deviceKey(visitor.device);
    const [person, row] = await Promise.all([requirePlayer(tx, visitor.id), tx.peek<Device>(key)]);
    if (!person.devices.includes(visitor.device)) throw new PlayerGone();
    // A token with no row is taken for a player with no account.
    if (!row) tx.set(key, newDevice(person.id, visitor.make));
    const changed = await work(person, tx);
    saveAccount(tx, changed);
    return changed;
  });
}

/**
 * Every token that ends, ends here. The row stays for good: without it, a player's first token would stand for that
 * player again.
 */
export function revoke(tx: Transaction, device: string, how: Pick<Device, "deleted" | "owner"> = {}): void {
  tx.set(deviceKey(device), { player: null, ...how } satisfies Device);
}

/** Whether a device has lost a record that still exists. */
export async function isSignedOut(db: Db, device: string): Promise<boolean> {
  const row = await db.get<Device>(deviceKey(device));
  return row?.player === null && !row.deleted;
}

/** The account without `devices`, which are revoked. After the commit, call `noteSignOut`. */
export function withoutDevices(tx: Transaction, person: Person, devices: readonly string[]): Person {
  for (const device of devices) revoke(tx, device);
  return { ...person, devices: person.devices.filter((device) => !devices.includes(device)) };
}

/** Signs out the player's other devices, or those of them that `which` picks. */
export async function signOutOthers(
  db: Db,
  visitor: Visitor,
  which: (device: string) => boolean = () => true,
): Promise<void> {
  const ends = (device: string): boolean => device !== visitor.device && which(device);
  if (!visitor.devices.some(ends)) return;
  await changeAccount(db, visitor, (person, tx) => withoutDevices(tx, person, person.devices.filter(ends)));
  await noteSignOut(db, visitor);
}

/** Signs out the caller's own device. */
export async function signOut(db: Db, player: Player): Promise<void> {
  const owner = randomId();
  await db.transact(player.id, async (tx) => {
    const person = await presentPlayer(tx, player.id);
    if (!person?.devices.includes(player.device)) return;
    saveAccount(tx, { ...person, devices: person.devices.filter((device) => device !== player.device) });
    revoke(tx, player.device, { owner });
  });
  await noteSignOut(db, player);
}

/** Notes, at most once a day, that a listed device is in use. */
export async function noteUse(db: Db, { id, device, row }: Player, make: () => Make): Promise<void> {
  if (!row || Date.now() - (row.usedAt ?? 0) < DAY_MS) return;
  await db.transact(id, async (tx) => {
    const present = await tx.get<Device>(deviceKey(device));
    if (present?.player) tx.set(deviceKey(device), { ...present, ...make(), usedAt: Date.now() });
  });
}

export function readDevices(db: Db, { devices }: Account): Promise<(Device | null)[]> {
  return db.getMany<Device>(devices.map(deviceKey));
}
