/** Follows a table in KV for all of this process's streams on it. It plays the bots, and says who is present. */
import { notePresence } from "../../engine/tables/company.ts";
import {
  botToMove,
  type Caller,
  changedAt,
  holds,
  revisionOf,
  type Table,
} from "../../engine/tables/table.ts";
import type { Db } from "../../store/db.ts";
import { changeAside, readTable, watchTable } from "../../store/tables/rows.ts";

/**
 * The pause before a table is read again. Every read costs money, so once a table has been quiet for longer than a
 * turn may take, it gets fewer.
 */
export function rereadPause(quietMs: number): number {
  return Math.min(Math.max(1250, (quietMs - 5 * 60_000) / 2), 30_000);
}

type PlayBots = (table: Table) => Promise<Table>;

export interface Listener {
  /** Whose allowance of streams it counts against: a player's ID, or null for the spectators'. */
  readonly owner: string | null;
  readonly caller: Caller;
  /** Whether it is a page in sight, which makes its player present. */
  readonly visible: boolean;
  /** Called with each newer revision. */
  hear(table: Table): void;
  /** The table is gone, or KV is. The listener must `unfollow`. */
  end(): void;
}

class Feed {
  readonly listeners = new Set<Listener>();
  #watch: ReadableStreamDefaultReader<Table | null> | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #botsBusy = false;
  /** When someone last began to listen. That makes a table lively, as a change does. */
  #lookedAt = 0;

  constructor(readonly db: Db, readonly playBots: PlayBots, public table: Table) {}

  add(listener: Listener): void {
    this.listeners.add(listener);
    this.#lookedAt = Date.now();
    listener.hear(this.table);
    this.#carryOn();
  }

  remove(listener: Listener): void {
    if (!this.listeners.delete(listener)) return;
    if (listener.visible) this.#notePresence(listener.caller);
    if (this.listeners.size > 0) return;
    clearTimeout(this.#timer);
    this.#watch?.cancel().catch(() => {});
  }

  offer(table: Table | null): void {
    if (!table) return this.listeners.forEach((listener) => listener.end());
    if (revisionOf(table) <= revisionOf(this.table)) return;
    this.table = table;
    for (const listener of this.listeners) listener.hear(table);
    this.#carryOn();
  }

  #carryOn(): void {
    if (this.listeners.size === 0) return;
    if (!this.#watch) this.#follow();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#reread(), this.#pause());
    this.#notePresence([]);
    this.#wakeBots();
  }

  async #follow(): Promise<void> {
    try {
      const watch = this.#watch = watchTable(this.db, this.table.id).getReader();
      for (let next; !(next = await watch.read()).done;) this.offer(next.value);
    } catch {
      // The next rereading starts another.
    }
    this.#watch = undefined;
  }

  /** `kv.watch` misses the writes of another process on the same file, and may be silent on other hosts. */
  async #reread(): Promise<void> {
    this.offer(await readTable(this.db, this.table.id).catch(() => null));
    this.#carryOn();
  }

  #pause(): number {
    const reactions = this.table.seats.map((seat) => seat.kind === "human" ? seat.reaction?.at ?? 0 : 0);
    return rereadPause(Date.now() - Math.max(changedAt(this.table), this.#lookedAt, ...reactions));
  }

  /** If another server drops a player who is still here, this runs on hearing of it, and puts them back. */
  #notePresence(gone: Caller): void {
    const change = (table: Table): Table => {
      const here = [...this.listeners].flatMap(({ visible, caller }) => visible ? caller : []);
      return notePresence(table, here, gone, Date.now());
    };
    // A player who goes may have an arrival on its way to KV, which this table does not show yet.
    if (change(this.table) === this.table && !this.table.seats.some((seat) => holds(seat, gone))) return;
    // Presence lapses by itself, so a failure needs no retry.
    changeAside(this.db, this.table, change).then((table) => this.offer(table), () => {});
  }

  async #wakeBots(): Promise<void> {
    if (this.#botsBusy || !botToMove(this.table)) return;
    this.#botsBusy = true;
    const before = this.table, table = await this.playBots(before);
    this.#botsBusy = false;
    this.offer(table);
    if (table.version > before.version && this.listeners.size > 0) this.#wakeBots();
  }
}

/** What this process keeps in memory about tables. A restart loses none of their state. */
export class LiveTables {
  /** Bots' searches, by table and version, so that everyone who finds the same turn waits for one. */
  readonly thinking = new Map<string, Promise<Table>>();
  readonly #feeds = new Map<string, Feed>();

  constructor(readonly db: Db) {}

  listenersAt(id: string): Listener[] {
    return [...this.#feeds.get(id)?.listeners ?? []];
  }

  /** `listener` hears the newest revision at once. `table` is one that the caller has just read. */
  follow(table: Table, listener: Listener, playBots: PlayBots): void {
    this.#feeds.get(table.id)?.offer(table);
    const feed = this.#feeds.get(table.id) ?? new Feed(this.db, playBots, table);
    this.#feeds.set(table.id, feed);
    feed.add(listener);
  }

  unfollow(id: string, listener: Listener): void {
    const feed = this.#feeds.get(id);
    feed?.remove(listener);
    if (feed?.listeners.size === 0) this.#feeds.delete(id);
  }
}
