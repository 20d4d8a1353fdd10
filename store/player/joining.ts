/** Making a browser another player's. A device link, a passkey and a recovery key all end here. */
import { InputError } from "../../engine/errors.ts";
import { holds } from "../../engine/tables/table.ts";
import type { Db, Transaction } from "../db.ts";
import { randomId } from "../hash.ts";
import { overallTally, type Totals, totalsOf } from "../record/games.ts";
import { recordKey, totalsKey } from "../record/keys.ts";
import { deleteLists, listedIds, readListedTables } from "../tables/lists.ts";
import { noteSignOut } from "../tables/tables.ts";
import { newDevice, saveAccount, type Visitor, withoutDevices } from "./devices.ts";
import {
  type Account,
  accountKey,
  type Device,
  deviceKey,
  type Forward,
  isKept,
  type Person,
  PlayerGone,
  requirePlayer,
} from "./players.ts";

export const MAX_DEVICES = 20;
export const MAX_KEYS = 20;
export const MAX_MERGING = 20;
/** More are kept while they hold seats or groups, up to what leaves an account well within KV's 64 KiB. */
const FORMER_IDS = 50;
const MAX_FORMER_IDS = 500;

/** "merged" also stands for a browser that was that player already. */
export type Arrival = "merged" | "switched";

/** Why a browser may become a player. */
export interface Proof {
  /** The player that it proves the browser to be, read in the transaction, or null if it proves nothing. */
  check(tx: Transaction, guest: Person): Promise<Person | null>;
  /** The person has said that two kept players are both theirs. */
  unite?: boolean;
}

/**
 * Keeps the devices within their limit. A kept player can always sign in again, so theirs make way: those that have
 * gone unused the longest, but never the oldest device or the one that is arriving.
 */
async function withRoom(tx: Transaction, person: Person, arriving: string): Promise<Person> {
  const excess = person.devices.length - MAX_DEVICES;
  if (excess <= 0) return person;
  if (!isKept(person)) {
    const message = `A player has at most ${MAX_DEVICES} devices. Sign some out on your other device first.`;
    throw new InputError("too_many_devices", message, { reason: "tooManyDevices", most: MAX_DEVICES });
  }
  const others = person.devices.slice(1).filter((device) => device !== arriving);
  const rows = await tx.peekMany<Device>(others.map(deviceKey));
  const usedAt = (device: string): number => rows[others.indexOf(device)]?.usedAt ?? 0;
  return withoutDevices(tx, person, others.toSorted((a, b) => usedAt(a) - usedAt(b)).slice(0, excess));
}

/** Groups pass to the present ID in a merge, but a seat stays under the ID that sat down. */
async function withFewerIds(db: Db, tx: Transaction, person: Person): Promise<Person> {
  const { id, formerIds, merging } = person;
  if (formerIds.length <= FORMER_IDS) return person;
  const seats = (await readListedTables(db, [id, ...formerIds])).tables.flatMap((table) => table.seats);
  const isNeeded = (former: string): boolean =>
    merging.some((record) => record.id === former) || seats.some((seat) => holds(seat, [former]));
  const needed = formerIds.filter(isNeeded), ranked = [...needed, ...formerIds.filter((id) => !isNeeded(id))];
  const count = Math.min(Math.max(needed.length, FORMER_IDS), MAX_FORMER_IDS);
  deleteLists(tx, ranked.slice(count));
  return { ...person, formerIds: ranked.slice(0, count) };
}

/** What `guest` adds to the lists of the player that it joins. A browser that has done nothing adds nothing. */
async function luggageOf(
  db: Db,
  tx: Transaction,
  { id, formerIds, merging }: Person,
): Promise<Pick<Account, "formerIds" | "merging">> {
  const [[totals], rows, tables] = await Promise.all([
    // A record begins with one of these, so checking them guards the finding that it is empty.
    tx.getMany<Totals>([totalsKey(id), recordKey(id, "groups")]),
    db.list(recordKey(id), { limit: 1 }),
    listedIds(tx, id),
  ]);
  return {
    formerIds: rows.length + tables.length > 0 ? [id, ...formerIds] : formerIds,
    merging: rows.length > 0 ? [...merging, { id, left: overallTally(totalsOf(totals)).played }] : merging,
  };
}

/** The two as one player, under the host's ID. The guest's games and groups follow by `mergeSome`. */
async function merge(
  db: Db,
  tx: Transaction,
  host: Person,
  guest: Person,
  visitor: Visitor,
): Promise<Person> {
  const [luggage, rows] = await Promise.all([
    luggageOf(db, tx, guest),
    tx.peekMany<Device>(guest.devices.map(deviceKey)),
  ]);
  const merging = [...host.merging, ...luggage.merging], keys = [...host.keys ?? [], ...guest.keys ?? []];
  if (merging.length > MAX_MERGING) {
    throw new InputError(
      "still_merging",
      "Earlier records are still being merged. Open the Stats page first.",
      { reason: "stillMerging" },
    );
  }
  if (keys.length > MAX_KEYS) throw tooManyKeys();
  for (const [i, device] of guest.devices.entries()) {
    const row = device === visitor.device ? newDevice(host.id, visitor.make) : { player: host.id };
    tx.set(deviceKey(device), { ...rows[i], ...row } satisfies Device);
  }
  tx.set(accountKey(guest.id), { movedTo: host.id } satisfies Forward);
  const devices = [...host.devices, ...guest.devices], formerIds = [...luggage.formerIds, ...host.formerIds];
  return withFewerIds(db, tx, { ...guest, ...host, devices, formerIds, merging, keys });
}

/**
 * Moves the one device from `guest` to `host`. It keeps its token, so that a request or an answer that is lost on the
 * way leaves it signed in as one or the other.
 */
function handOver(tx: Transaction, host: Person, guest: Person, { device, make }: Visitor): Person {
  saveAccount(tx, { ...guest, devices: guest.devices.filter((other) => other !== device) });
  tx.set(deviceKey(device), { ...newDevice(host.id, make), owner: randomId() } satisfies Device);
  return { ...host, devices: [...host.devices, device] };
}

/** Two kept players are taken for people who share a computer. It switches between them, and merges nothing. */
export function areTwoPeople(host: Person, guest: Person): boolean {
  return isKept(host) && isKept(guest);
}

export function tooManyKeys(): InputError {
  return new InputError("too_many_keys", `A player has at most ${MAX_KEYS} keys. Remove a passkey first.`, {
    reason: "tooManyKeys",
    most: MAX_KEYS,
  });
}

/** Makes the visitor's browser the player that `proof` leads to, or returns null if it leads to nobody. */
export async function join(db: Db, visitor: Visitor, proof: Proof): Promise<Arrival | null> {
  let switched = false, crowded = null as Person | null;
  const host = await db.transact(visitor.id, async (tx) => {
    const [row] = await tx.peekMany<Device>([deviceKey(visitor.device), accountKey(visitor.id)]);
    // An earlier try, or the first of two taps, may have moved the device already.
    const guest = await requirePlayer(tx, row?.player ?? visitor.id);
    if (!guest.devices.includes(visitor.device)) throw new PlayerGone();
    const host = await proof.check(tx, guest);
    switched = row?.owner !== visitor.row?.owner;
    if (!host || host.id === guest.id) return host;
    switched = areTwoPeople(host, guest) && !proof.unite;
    const joined = switched ? handOver(tx, host, guest, visitor) : await merge(db, tx, host, guest, visitor);
    if (joined.devices.length > MAX_DEVICES) crowded = joined;
    saveAccount(tx, await withRoom(tx, joined, visitor.device));
    return host;
  });
  await Promise.all([switched && noteSignOut(db, visitor), crowded && noteSignOut(db, crowded)]);
  return host && (switched ? "switched" : "merged");
}
