/** What lives as long as the process: KV, the worker pool and the limits on each address. */
import { dirname } from "node:path";
import QuickLRU from "quick-lru";
import { InputError } from "../../engine/errors.ts";
import { Db } from "../../store/db.ts";
import { upgradeRecords } from "../../store/flood/upgrade.ts";
import { finishDeletions } from "../../store/player/deletion.ts";
import type { Player } from "../../store/player/players.ts";
import { Pool } from "../jobs/pool.ts";
import { AlertSender } from "../player/alerts/sender.ts";
import { startSpeaking } from "../site/language.ts";
import { LiveTables } from "../tables/feed.ts";
import { Budget } from "../http/budget.ts";
import { Room } from "../http/room.ts";
import type { Settings } from "./settings.ts";

const CATCH_UP_MS = 30_000;

export interface Services {
  settings: Settings;
  kv: Deno.Kv;
  db: Db;
  pool: Pool;
  tables: LiveTables;
  alerts: AlertSender;
  /** Jobs' latest answers. Everyone plays the same daily board, and one search serves them all. */
  answers: QuickLRU<string, number>;
  /** By device, who the latest paired callers were. It is only ever a guess, which saves a round trip to KV. */
  paired: QuickLRU<string, Player>;
  budget: Budget;
  room: Room;
  /** Aborted by `endStreams`. */
  stopping: AbortController;
}

/** Fresh gives a middleware no way to be handed anything, so it finds them here. */
let current: Services | undefined;

export function isKvFile(path: string | undefined): path is string {
  return path !== undefined && path !== ":memory:" && !/^https?:\/\//.test(path);
}

/** Throws an `InputError` of one line if it cannot be opened. */
export async function openKv(path: string | undefined): Promise<Deno.Kv> {
  try {
    // The folder may be one that this process has no permission to create, but that is there already.
    if (isKvFile(path)) await Deno.mkdir(dirname(path), { recursive: true }).catch(() => {});
    return await Deno.openKv(path);
  } catch (error) {
    const cause = (error as Error).message.split("\n")[0];
    const what = path === undefined ? "The attached database" : `KV_PATH "${path}"`;
    throw new InputError("bad_setting", `${what} cannot be opened: ${cause}`);
  }
}

/** Finishes what a deletion or an earlier release left. While KV is down the server starts, and this is tried again. */
async function catchUp(db: Db, stopping: AbortSignal): Promise<void> {
  try {
    await finishDeletions(db);
    await upgradeRecords(db);
  } catch (error) {
    if (stopping.aborted) return;
    console.error(`Stored records were not swept: ${error}`);
    const timer = setTimeout(() => catchUp(db, stopping), CATCH_UP_MS);
    stopping.addEventListener("abort", () => clearTimeout(timer));
  }
}

/** Call it before serving. Throws an `InputError` of one line if KV cannot be opened. */
export async function openServices(settings: Settings): Promise<Services> {
  startSpeaking();
  const kv = await openKv(settings.kvPath);
  const db = new Db(kv);
  const stopping = new AbortController();
  await catchUp(db, stopping.signal);
  const budget = new Budget(settings.rateLimit);
  return current = {
    settings,
    kv,
    db,
    pool: new Pool(),
    tables: new LiveTables(db),
    alerts: new AlertSender(db, settings.pushOrigins),
    answers: new QuickLRU({ maxSize: 5000 }),
    paired: new QuickLRU({ maxSize: 5000 }),
    budget,
    room: new Room(budget.scale),
    stopping,
  };
}

export function services(): Services {
  if (!current) throw new Error("openServices() must run before the first request.");
  return current;
}

/** Tells event streams to end. A graceful shutdown would otherwise wait for them forever. */
export function endStreams(): void {
  current?.stopping.abort();
}

/** Call it once the last request is answered. */
export function closeServices(): void {
  endStreams();
  current?.pool.close();
  try {
    current?.kv.close();
  } catch (error) {
    if (!(error instanceof Deno.errors.BadResource)) throw error;
  }
  current = undefined;
}
