/** Follows a table in KV for all of this process's streams on it. It plays the bots, and says who is present. */
import { notePresence } from "../../engine/tables/company.ts";
import { pauseAfter, UNWATCHED, WATCHED } from "../../engine/tables/pace.ts";
import {
  botToMove,
  type Caller,
  changedAt,
  holds,
  revisionOf,
  type Table,
} from "../../engine/tables/table.ts";
import { changeAside, readTable, watchTable } from "../../store/tables/rows.ts";
import { type BotServices, playBots } from "./bots.ts";

export interface Listener {
  /** Whose allowance of streams it counts against: a player's ID, or null for the spectators'. */
  readonly owner: string | null;
  readonly caller: Caller;
  /** The state of the page that listens. A program gives none: it gets news promptly, but is not "present". */
  readonly page?: "visible" | "hidden";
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
  /** When someone last began to look. That makes a table lively, as a change does. */
  #lookedAt = 0;

  constructor(readonly services: BotServices, public table: Table) {}

  add(listener: Listener): void {
    this.listeners.add(listener);
    if (listener.page !== "hidden") this.#lookedAt = Date.now();
    listener.hear(this.table);
    this.#carryOn();
  }

  remove(listener: Listener): void {
    if (!this.listeners.delete(listener)) return;
    if (listener.page === "visible") this.#notePresence(listener.caller);
    if (this.listeners.size > 0) return;
    clearTimeout(this.#timer);
    this.#watch?.cancel().catch(() => {});
    feeds.delete(this.table.id);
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
      const watch = this.#watch = watchTable(this.services.db, this.table.id).getReader();
      for (let next; !(next = await watch.read()).done;) this.offer(next.value);
    } catch {
      // The next rereading starts another.
    }
    this.#watch = undefined;
  }

  /** `kv.watch` misses the writes of another process on the same file, and may be silent on other hosts. */
  async #reread(): Promise<void> {
    this.offer(await readTable(this.services.db, this.table.id).catch(() => null));
    this.#carryOn();
  }

  #pause(): number {
    const watched = [...this.listeners].some(({ page }) => page !== "hidden");
    if (!watched) return pauseAfter(Date.now() - changedAt(this.table), UNWATCHED);
    const reactions = this.table.seats.map((seat) => seat.kind === "human" ? seat.reaction?.at ?? 0 : 0);
    return pauseAfter(Date.now() - Math.max(changedAt(this.table), this.#lookedAt, ...reactions), WATCHED);
  }

  /** If another server drops a player who is still here, this runs on hearing of it, and puts them back. */
  #notePresence(gone: Caller): void {
    const { id } = this.table;
    const change = (table: Table): Table => {
      const here = listenersAt(id).flatMap(({ page, caller }) => page === "visible" ? caller : []);
      return notePresence(table, here, gone, Date.now());
    };
    // A player who goes may have an arrival on its way to KV, which this table does not show yet.
    if (change(this.table) === this.table && !this.table.seats.some((seat) => holds(seat, gone))) return;
    // Presence lapses by itself, so a failure needs no retry.
    changeAside(this.services.db, id, change).then((table) => this.offer(table), () => {});
  }

  async #wakeBots(): Promise<void> {
    if (this.#botsBusy || !botToMove(this.table)) return;
    this.#botsBusy = true;
    const before = this.table, table = await playBots(this.services, before);
    this.#botsBusy = false;
    this.offer(table);
    if (table.version > before.version && this.listeners.size > 0) this.#wakeBots();
  }
}

const feeds = new Map<string, Feed>();

export function listenersAt(id: string): Listener[] {
  return [...feeds.get(id)?.listeners ?? []];
}

/** `listener` hears the newest revision at once. `table` is one that the caller has just read. */
export function follow({ db, share }: BotServices, table: Table, listener: Listener): void {
  feeds.get(table.id)?.offer(table);
  const feed = feeds.get(table.id) ?? new Feed({ db, share }, table);
  feeds.set(table.id, feed);
  feed.add(listener);
}

export function unfollow(id: string, listener: Listener): void {
  feeds.get(id)?.remove(listener);
}
