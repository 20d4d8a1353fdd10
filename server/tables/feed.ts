/** Follows a table in KV for all of this process's streams on it, and plays its bots while anyone listens. */
import { botToMove, type Table } from "../../engine/azool/table/table.ts";
import { readTable, watchTable } from "../../store/tables.ts";
import { type BotServices, playBots } from "./bots.ts";

/** `kv.watch` misses the writes of another process on the same file, and may be silent on other hosts. */
const REREAD_MS = 750;

export interface Listener {
  /** Whose allowance of streams it counts against: a player's ID, or null for the spectators'. */
  readonly owner: string | null;
  /** Called with each newer version. */
  hear(table: Table): void;
  /** The table is gone, or KV is. The listener must `unfollow`. */
  end(): void;
}

class Feed {
  readonly listeners = new Set<Listener>();
  readonly #watch: ReadableStreamDefaultReader<[Deno.KvEntryMaybe<Table>]>;
  #timer: ReturnType<typeof setTimeout>;
  #botsBusy = false;

  constructor(readonly services: BotServices, public table: Table) {
    this.#watch = watchTable(services.db, table.id).getReader();
    this.#timer = setTimeout(() => this.#reread(), REREAD_MS);
    // A watch that fails is no worse than one that is silent.
    this.#follow().catch(() => {});
  }

  async #follow(): Promise<void> {
    for (let next; !(next = await this.#watch.read()).done;) {
      const [{ value }] = next.value;
      if (value) this.offer(value);
    }
  }

  async #reread(): Promise<void> {
    const table = await readTable(this.services.db, this.table.id).catch(() => null);
    if (table) this.offer(table);
    else for (const listener of this.listeners) listener.end();
    if (this.listeners.size === 0) return;
    this.#timer = setTimeout(() => this.#reread(), REREAD_MS);
    this.wakeBots();
  }

  offer(table: Table): void {
    if (table.version <= this.table.version) return;
    this.table = table;
    for (const listener of this.listeners) listener.hear(table);
    this.wakeBots();
  }

  async wakeBots(): Promise<void> {
    if (this.#botsBusy || this.listeners.size === 0 || !botToMove(this.table)) return;
    this.#botsBusy = true;
    const table = await playBots(this.services, this.table);
    this.#botsBusy = false;
    this.offer(table);
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#watch.cancel().catch(() => {});
  }
}

const feeds = new Map<string, Feed>();

export function listenersAt(id: string): Listener[] {
  return [...feeds.get(id)?.listeners ?? []];
}

/** `listener` hears the newest version at once. `table` is one that the caller has just read. */
export function follow({ db, pool }: BotServices, table: Table, listener: Listener): void {
  feeds.get(table.id)?.offer(table);
  const feed = feeds.get(table.id) ?? new Feed({ db, pool }, table);
  feeds.set(table.id, feed);
  feed.listeners.add(listener);
  listener.hear(feed.table);
  feed.wakeBots();
}

export function unfollow(id: string, listener: Listener): void {
  const feed = feeds.get(id);
  if (!feed?.listeners.delete(listener) || feed.listeners.size > 0) return;
  feed.close();
  feeds.delete(id);
}
