/** Passkeys and recovery keys. Each is listed in its player's account, and has a row that leads back there. */
import type { KeyKind } from "../../engine/player/view.ts";
import type { Db, Key, Transaction } from "../db.ts";
import { hash, randomId } from "../hash.ts";
import { noteSignOut } from "../tables/tables.ts";
import { changeAccount, type Visitor, withoutDevices } from "./devices.ts";
import { type Arrival, join, MAX_KEYS, tooManyKeys } from "./joining.ts";
import { type Account, findPerson, type ListedKey, type Person, presentPlayer } from "./players.ts";

/** As long as a browser waits for a person to answer its prompt. */
export const CHALLENGE_MS = 5 * 60_000;

/** The public half, which can check a signature and cannot make one. */
export interface Passkey {
  id: string;
  publicKey: Uint8Array<ArrayBuffer>;
}

interface KeyRow {
  player: string;
  passkey?: Passkey;
}

/** A recovery key itself, or a passkey's credential ID. Only its hash is a key in KV. */
export interface Credential {
  kind: KeyKind;
  text: string;
}

const idOf = ({ kind, text }: Credential): string => hash(`${kind} ${text}`);
const rowKey = (id: string): Key => ["key", id];

export function holdsKey({ keys = [] }: Account, credential: Credential): boolean {
  return keys.some(({ id }) => id === idOf(credential));
}

/** The account without the keys that `which` picks. */
export function endKeys(tx: Transaction, person: Person, which: (key: ListedKey) => boolean): Person {
  const { keys = [] } = person;
  for (const { id } of keys.filter(which)) tx.delete(rowKey(id));
  return { ...person, keys: keys.filter((key) => !which(key)) };
}

function withKey(
  tx: Transaction,
  person: Person,
  { make }: Visitor,
  credential: Credential,
  passkey?: Passkey,
): Person {
  const id = idOf(credential), { keys = [] } = person;
  if (keys.length >= MAX_KEYS) throw tooManyKeys();
  tx.set(rowKey(id), { player: person.id, passkey } satisfies KeyRow);
  return { ...person, keys: [...keys, { id, kind: credential.kind, ...make, addedAt: Date.now() }] };
}

export async function removeKey(db: Db, visitor: Visitor, which: (key: ListedKey) => boolean): Promise<void> {
  if (visitor.keys?.some(which)) await changeAccount(db, visitor, (person, tx) => endKeys(tx, person, which));
}

/**
 * Gives the player this recovery key in place of any other. With `alone`, their other devices and their passkeys end
 * in the same commit, so that none of them can be used to get back in.
 */
export async function setRecoveryKey(db: Db, visitor: Visitor, text: string, alone = false): Promise<void> {
  const credential: Credential = { kind: "recovery", text };
  await changeAccount(db, visitor, (person, tx) => {
    if (holdsKey(person, credential)) return person;
    const others = alone ? person.devices.filter((device) => device !== visitor.device) : [];
    const rest = endKeys(tx, withoutDevices(tx, person, others), ({ kind }) => alone || kind === "recovery");
    return withKey(tx, rest, visitor, credential);
  });
  if (alone) await noteSignOut(db, visitor);
}

/** Returns false if the passkey is another player's. */
export async function addPasskey(db: Db, visitor: Visitor, passkey: Passkey): Promise<boolean> {
  const credential: Credential = { kind: "passkey", text: passkey.id };
  const saved = await changeAccount(db, visitor, async (person, tx) => {
    const taken = await tx.get(rowKey(idOf(credential)));
    return taken ? person : withKey(tx, person, visitor, credential, passkey);
  });
  return holdsKey(saved, credential);
}

export async function readPasskeys(db: Db, { keys = [] }: Account): Promise<Passkey[]> {
  return (await db.getMany<KeyRow>(keys.map(({ id }) => rowKey(id)))).flatMap((row) => row?.passkey ?? []);
}

/** Whose key this is, or null if it is nobody's. */
export async function findKey(
  db: Db,
  credential: Credential,
): Promise<{ holder: Person; passkey?: Passkey } | null> {
  const row = await db.get<KeyRow>(rowKey(idOf(credential)));
  const holder = row && await findPerson(db, row.player);
  return holder && { holder, passkey: row.passkey };
}

/** Makes the visitor the player `holder`. Returns null if the key has ended since it was found. */
export function joinByKey(
  db: Db,
  visitor: Visitor,
  holder: string,
  credential: Credential,
): Promise<Arrival | null> {
  return join(db, visitor, {
    async check(tx): Promise<Person | null> {
      const host = await presentPlayer(tx, holder);
      return host && holdsKey(host, credential) ? host : null;
    },
  });
}

interface Challenge {
  expires: number;
  /** Names the attempt that used it, so that a commit that is tried again finds its own mark. */
  spentBy?: string;
}

const challengeKey = (device: string, challenge: string): Key => ["challenge", hash(device + challenge)];

/** Remembers what a device has been asked to sign. */
export function saveChallenge(db: Db, device: string, challenge: string): Promise<void> {
  const row: Challenge = { expires: Date.now() + CHALLENGE_MS };
  return db.transact(
    device,
    (tx) => tx.set(challengeKey(device, challenge), row, { expireIn: CHALLENGE_MS }),
  );
}

/** Whether the device was lately asked to sign `challenge`. It is true only once. */
export function spendChallenge(db: Db, device: string, challenge: string): Promise<boolean> {
  const key = challengeKey(device, challenge), spentBy = randomId();
  return db.transact(device, async (tx) => {
    const row = await tx.get<Challenge>(key);
    if (!row || row.expires <= Date.now()) return false;
    if (row.spentBy) return row.spentBy === spentBy;
    tx.set(key, { ...row, spentBy } satisfies Challenge, { expireIn: CHALLENGE_MS });
    return true;
  });
}
