/** Pairing a second device with a player, and signing devices out. */
import { InputError } from "../../engine/errors.ts";
import type { Db, Key, Transaction } from "../db.ts";
import { overallTally, type Totals, totalsOf } from "../record/games.ts";
import { hash, randomId } from "../hash.ts";
import { recordKey, totalsKey } from "../record/keys.ts";
import {
  type Account,
  accountKey,
  type Device,
  deviceKey,
  findPlayer,
  type Forward,
  newAccount,
  type Player,
  PlayerGone,
  transactAs,
} from "./players.ts";

export const LINK_MINUTES = 10;
const LINK_MS = LINK_MINUTES * 60_000;
const CODE_TRIES = 5;
const MAX_DEVICES = 20;
const MAX_MERGING = 20;
const MAX_FORMER_IDS = 50;

interface Link {
  /** The device that made it. Signing that device out ends the link. */
  device: string;
  codeHash: string;
  triesLeft: number;
  expires: number;
  /** Stands for the last wrong try. A double tap sends it twice, and must cost one. */
  lastTry?: string;
  /** A used link stays until it expires, so that the device it paired is not told that it failed. */
  used?: boolean;
}

const linkKey = (secret: string): Key => ["link", hash(secret)];

/** Runs a transaction that only a device still signed in may make. */
export function transactAsDevice<T>(
  db: Db,
  player: Player,
  work: (tx: Transaction, id: string, account: Account) => T | Promise<T>,
): Promise<T> {
  return transactAs(db, player.id, (tx, id, account) => {
    if (!account.devices.includes(player.device)) throw new PlayerGone();
    return work(tx, id, account);
  });
}

/** The row stays for good: without it, a player's first token would stand for that player again. */
export function revoke(tx: Transaction, device: string, { deleted = false } = {}): void {
  tx.set(deviceKey(device), { player: null, deleted } satisfies Device);
}

/** Whether a device has lost a record that still exists. */
export async function isSignedOut(db: Db, device: string): Promise<boolean> {
  const row = await db.get<Device>(deviceKey(device));
  return row?.player === null && !row.deleted;
}

function saveAccount(tx: Transaction, id: string, account: Account): void {
  tx.set(accountKey(id), account);
  for (const device of account.devices) tx.set(deviceKey(device), { player: id } satisfies Device);
}

export function signOutOthers(db: Db, player: Player): Promise<void> {
  return transactAsDevice(db, player, (tx, id, account) => {
    for (const device of account.devices) if (device !== player.device) revoke(tx, device);
    saveAccount(tx, id, { ...account, devices: [player.device] });
  });
}

/** `secret` goes in the link, and `code` is six digits to type. KV keeps neither. */
export async function createLink(db: Db, { device }: Player): Promise<{ secret: string; code: string }> {
  const secret = randomId();
  const code = String(parseInt(randomId().slice(0, 12), 16) % 1_000_000).padStart(6, "0");
  const link: Link = {
    device,
    codeHash: hash(secret + code),
    triesLeft: CODE_TRIES,
    expires: Date.now() + LINK_MS,
  };
  await db.transact(device, (tx) => tx.set(linkKey(secret), link, { expireIn: LINK_MS }));
  return { secret, code };
}

function hostOf(db: Db, link: Link | null): Promise<Player | null> {
  return link && link.expires > Date.now() ? findPlayer(db, link.device) : Promise.resolve(null);
}

/** What a link is to `visitor`: open to them, of their own record, or else used up, expired or unknown. */
export async function checkLink(db: Db, secret: string, visitor: Player): Promise<"open" | "own" | "gone"> {
  const link = await db.get<Link>(linkKey(secret));
  const host = await hostOf(db, link);
  if (host?.id === visitor.id) return "own";
  return host && !link?.used ? "open" : "gone";
}

async function joinAccounts(
  tx: Transaction,
  host: Account,
  guestId: string,
  guest: Account,
): Promise<Account> {
  const devices = [...host.devices, ...guest.devices];
  if (devices.length > MAX_DEVICES) {
    throw new InputError(
      "too_many_devices",
      `A record has at most ${MAX_DEVICES} devices. Sign out the others on the Stats page first.`,
    );
  }
  const merging = [...host.merging, ...guest.merging];
  if (merging.length >= MAX_MERGING) {
    throw new InputError(
      "still_merging",
      "Earlier records are still being merged. Open the Stats page first.",
    );
  }
  const [totals, groups] = await Promise.all([
    tx.get<Totals>(totalsKey(guestId)),
    tx.get(recordKey(guestId, "groups")),
  ]);
  if (totals || groups) merging.push({ id: guestId, left: overallTally(totalsOf(totals)).played });
  const formerIds = [guestId, ...guest.formerIds, ...host.formerIds].slice(0, MAX_FORMER_IDS);
  return { devices, formerIds, merging };
}

export type Redemption = { outcome: "linked" | "gone" } | { outcome: "wrong code"; triesLeft: number };

/** Makes `guest` and the link's maker one player. The guest's games follow by `mergeSome`. */
export function redeemLink(db: Db, guest: Player, secret: string, code: string): Promise<Redemption> {
  return transactAsDevice<Redemption>(db, guest, async (tx, guestId, guestAccount) => {
    const key = linkKey(secret);
    const link = await tx.get<Link>(key);
    const host = await hostOf(db, link);
    if (!link || !host) return { outcome: "gone" };
    if (host.id === guestId) return { outcome: "linked" };
    if (link.used) return { outcome: "gone" };
    const hostAccount = await tx.get<Account | Forward>(accountKey(host.id)) ?? newAccount(host.id);
    if ("movedTo" in hostAccount || !hostAccount.devices.includes(link.device)) return { outcome: "gone" };
    if (hash(secret + code) !== link.codeHash) {
      const lastTry = hash(secret + code + guest.device);
      const triesLeft = link.triesLeft - (lastTry === link.lastTry ? 0 : 1);
      if (triesLeft > 0) tx.set(key, { ...link, triesLeft, lastTry }, { expireIn: LINK_MS });
      else tx.delete(key);
      return { outcome: "wrong code", triesLeft };
    }
    saveAccount(tx, host.id, await joinAccounts(tx, hostAccount, guestId, guestAccount));
    tx.set(accountKey(guestId), { movedTo: host.id } satisfies Forward);
    tx.set(key, { ...link, used: true }, { expireIn: LINK_MS });
    return { outcome: "linked" };
  });
}
