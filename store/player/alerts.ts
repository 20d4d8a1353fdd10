/** Push subscriptions, the queue of daily reminders, and the server's own keys. */
import { InputError } from "../../engine/errors.ts";
import { nextReminder, type Reminder } from "../../engine/player/alerts.ts";
import type { Db, Key } from "../db.ts";
import { changeAccount, type Visitor } from "./devices.ts";
import { type Device, deviceKey, findPerson, type Subscription } from "./players.ts";

export interface Subscriber {
  device: string;
  subscription: Subscription;
}

export interface PushKeys {
  /** As a browser takes it: the uncompressed point, in base64url. */
  publicKey: string;
  privateKey: JsonWebKey;
}

const KEYS: Key = ["push-keys"];
const QUEUE: Key = ["reminder"];

/** The server's keys. If it has none, they are `drawn`, unless another instance is quicker. */
export function keepPushKeys(db: Db, drawn: PushKeys): Promise<PushKeys> {
  return db.transact("push keys", async (tx) => {
    const kept = await tx.get<PushKeys>(KEYS);
    if (!kept) tx.set(KEYS, drawn);
    return kept ?? drawn;
  });
}

const queueKey = (device: string, reminder: Reminder, now: number): Key => [
  ...QUEUE,
  nextReminder(reminder, now),
  device,
];

async function changeSubscription(
  db: Db,
  visitor: Visitor,
  change: (subscription?: Subscription) => Subscription | undefined,
): Promise<void> {
  const { device } = visitor;
  await changeAccount(db, visitor, async (person, tx) => {
    const { subscription: before, ...row } = (await tx.peek<Device>(deviceKey(device)))!;
    const subscription = change(before), now = Date.now();
    if (before?.reminder) tx.delete(queueKey(device, before.reminder, now));
    if (subscription?.reminder) tx.set(queueKey(device, subscription.reminder, now), true);
    tx.set(deviceKey(device), { ...row, subscription } satisfies Device);
    return person;
  });
}

/** A device has one subscription. A new one takes over the reminder of the one before. */
export function subscribe(db: Db, visitor: Visitor, subscription: Subscription): Promise<void> {
  return changeSubscription(db, visitor, (before) => ({ ...before, ...subscription }));
}

export async function unsubscribe(db: Db, visitor: Visitor): Promise<void> {
  if (visitor.row?.subscription) await changeSubscription(db, visitor, () => undefined);
}

export function setReminder(db: Db, visitor: Visitor, reminder: Reminder | undefined): Promise<void> {
  return changeSubscription(db, visitor, (subscription) => {
    if (subscription) return { ...subscription, reminder };
    throw new InputError("not_subscribed", "This device gets no alerts. Turn them on first.", {
      reason: "noAlerts",
    });
  });
}

/** Moves a device's reminder to the zone that it has traveled to. */
export function followZone(db: Db, visitor: Visitor, zone: string): Promise<void> {
  return changeSubscription(
    db,
    visitor,
    (subscription) =>
      subscription?.reminder
        ? { ...subscription, reminder: { ...subscription.reminder, zone } }
        : subscription,
  );
}

/** Drops a subscription that its push service has ended, unless the device has a newer one by now. */
export function forget(db: Db, { device, subscription }: Subscriber): Promise<void> {
  return db.transact(device, async (tx) => {
    const row = await tx.get<Device>(deviceKey(device));
    if (row?.subscription?.endpoint !== subscription.endpoint) return;
    tx.set(deviceKey(device), { ...row, subscription: undefined } satisfies Device);
  });
}

/** The devices that get the alerts of the player that `id` has become, with each endpoint once. */
export async function readSubscribers(db: Db, id: string): Promise<Subscriber[]> {
  // Most players have only the device that they began with, whose hash is their ID.
  const [person, first] = await Promise.all([findPerson(db, id), db.get<Device>(deviceKey(id))]);
  const devices = person?.devices ?? [];
  const rows = devices.join() === id ? [first] : await db.getMany<Device>(devices.map(deviceKey));
  const byEndpoint = new Map<string, Subscriber>();
  for (const [i, row] of rows.entries()) {
    const subscription = row?.subscription;
    if (subscription) byEndpoint.set(subscription.endpoint, { device: devices[i], subscription });
  }
  return [...byEndpoint.values()];
}

/** The keys of the first reminders in the queue, as far as they are due. */
export async function dueReminders(db: Db, now: number, limit: number): Promise<Key[]> {
  return (await db.list(QUEUE, { limit })).map(({ key }) => key).filter(([, due]) => Number(due) <= now);
}

export interface DueReminder extends Subscriber, Reminder {
  player: string;
  dueAt: number;
}

/**
 * Takes a reminder off the queue, and puts the next day's on. Of all who try, only one gets it. Nobody does if the
 * device has since ended its alerts or chosen another time.
 */
export function claimReminder(db: Db, key: Key, now: number): Promise<DueReminder | undefined> {
  const [, dueAt, device] = key as [string, number, string];
  return db.transact(device, async (tx) => {
    const [queued, row] = await tx.getMany<Device>([key, deviceKey(device)]);
    if (!queued) return;
    tx.delete(key);
    const subscription = row?.subscription, reminder = subscription?.reminder;
    if (!row?.player || !reminder) return;
    tx.set(queueKey(device, reminder, now), true);
    if (nextReminder(reminder, dueAt - 1) !== dueAt) return;
    return { device, subscription, player: row.player, dueAt, ...reminder };
  });
}
