/** Device links, by which one device lets in another. */
import type { Db, Key, Transaction } from "../db.ts";
import { hash, randomId } from "../hash.ts";
import { changeAccount, type Visitor } from "./devices.ts";
import { areTwoPeople, type Arrival, join } from "./joining.ts";
import { type Device, deviceKey, findPlayer, type Person, type Player, presentPlayer } from "./players.ts";

export const LINK_MINUTES = 10;
const LINK_MS = LINK_MINUTES * 60_000;
const CODE_TRIES = 5;

interface Link {
  /** The device that made it. The link ends if that device is signed out, or gets another `owner`. */
  device: string;
  owner?: string;
  codeHash: string;
  triesLeft: number;
  expires: number;
  /** Stands for the last wrong try. A double tap sends it twice, and must cost one. */
  lastTry?: string;
  /** A used link stays until it expires, so that the device it paired is not told that it failed. */
  used?: boolean;
}

const linkKey = (secret: string): Key => ["link", hash(secret)];

/** `secret` goes in the link, and `code` is six digits to type. KV keeps neither. */
export async function createLink(db: Db, visitor: Visitor): Promise<{ secret: string; code: string }> {
  const secret = randomId();
  const code = String(parseInt(randomId().slice(0, 12), 16) % 1_000_000).padStart(6, "0");
  const link: Link = {
    device: visitor.device,
    owner: visitor.row?.owner,
    codeHash: hash(secret + code),
    triesLeft: CODE_TRIES,
    expires: Date.now() + LINK_MS,
  };
  await changeAccount(db, visitor, (person, tx) => {
    tx.set(linkKey(secret), link, { expireIn: LINK_MS });
    return person;
  });
  return { secret, code };
}

async function hostOf(db: Db, link: Link | null): Promise<Player | null> {
  const host = link && link.expires > Date.now() ? await findPlayer(db, link.device) : null;
  return host?.row?.owner === link?.owner ? host : null;
}

/** What a link would do for a visitor. It is "own" if it leads to their own record, and "gone" if it leads nowhere. */
export type LinkEffect = "merges" | "switches" | "own" | "gone";

function effectOf(host: Person, guest: Person): "merges" | "switches" {
  return areTwoPeople(host, guest) ? "switches" : "merges";
}

export async function checkLink(
  db: Db,
  secret: string,
  visitor: Player,
): Promise<LinkEffect> {
  const link = await db.get<Link>(linkKey(secret));
  const host = await hostOf(db, link);
  if (host?.id === visitor.id) return "own";
  if (!host || link?.used) return "gone";
  return effectOf(host, visitor);
}

export type Redemption = { outcome: Arrival } | { outcome: "gone" } | {
  outcome: "wrong code";
  triesLeft: number;
  effect: "merges" | "switches";
};

/** Makes the visitor the player who made the link. With `unite`, even two kept players are merged. */
export async function redeemLink(
  db: Db,
  visitor: Visitor,
  { secret, code, unite }: { secret: string; code: string; unite: boolean },
): Promise<Redemption> {
  const key = linkKey(secret);
  let refusal: Redemption = { outcome: "gone" };

  async function check(tx: Transaction, guest: Person): Promise<Person | null> {
    refusal = { outcome: "gone" };
    const link = await tx.get<Link>(key);
    const maker = await hostOf(db, link), host = maker && await presentPlayer(tx, maker.id);
    if (!link || !host?.devices.includes(link.device)) return null;
    if (host.id === guest.id) return host;
    if (link.used) return null;
    if (hash(secret + code) === link.codeHash) {
      tx.set(key, { ...link, used: true }, { expireIn: LINK_MS });
      // The maker of a link that an earlier release stored may have no row yet.
      if (!maker?.row) tx.set(deviceKey(link.device), { player: host.id } satisfies Device);
      return host;
    }
    const lastTry = hash(secret + code + visitor.device);
    const triesLeft = link.triesLeft - (lastTry === link.lastTry ? 0 : 1);
    if (triesLeft > 0) tx.set(key, { ...link, triesLeft, lastTry }, { expireIn: LINK_MS });
    else tx.delete(key);
    refusal = { outcome: "wrong code", triesLeft, effect: effectOf(host, guest) };
    return null;
  }

  const outcome = await join(db, visitor, { check, unite });
  return outcome ? { outcome } : refusal;
}
