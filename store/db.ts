/** Deno KV with a format version on every key, deadlines, and transactions that retry. */
import type { ChallengeCall } from "../engine/groups/calls.ts";
import type { Call as TableCall } from "../engine/tables/calls.ts";
import { backOff, Calls, RETRY_MS, StoreUnavailable } from "./calls.ts";

export { StoreUnavailable };

/** The first part of every key. A change that older code could misread takes a new one. */
const FORMAT = "v1";
/** How long the last commit speaks for the health of writing. */
const WRITE_NEWS_MS = 10_000;
const KEYS_PER_READ = 10;

export type Key = Deno.KvKey;
export type Call = TableCall | ChallengeCall;
type Entry = Deno.KvEntryMaybe<unknown>;
type Reader = (keys: readonly Key[]) => Promise<Entry[]>;

export interface Row<T> {
  key: Key;
  value: T;
}

export interface ListOptions {
  limit: number;
  reverse?: boolean;
  /** The rest of a key under the prefix. The list begins just past it, in the list's direction. */
  after?: Key;
}

const full = (key: Key): Key => [FORMAT, ...key];
const nameOf = (key: Key): string => JSON.stringify(key);

/** Reads and writes that commit together or not at all. Reads see the transaction's own writes. */
export class Transaction {
  /** Who must hear of this change, if it commits. */
  readonly calls: Call[] = [];
  readonly #atomic: Deno.AtomicOperation;
  readonly #read: Reader;
  /** Each key is read from KV once. */
  readonly #entries = new Map<string, Entry>();
  readonly #checked = new Set<string>();
  readonly #writes = new Map<string, { value: unknown; mutate(): void }>();

  constructor(atomic: Deno.AtomicOperation, read: Reader) {
    this.#atomic = atomic;
    this.#read = read;
  }

  /** Reads a key that must be unchanged at the commit. At most 10 a transaction, which is denokv's limit. */
  async get<T>(key: Key): Promise<T | null> {
    return (await this.getMany<T>([key]))[0];
  }

  /** `get` for several keys, in one round trip. */
  async getMany<T>(keys: readonly Key[]): Promise<(T | null)[]> {
    const values = await this.peekMany<T>(keys);
    for (const key of keys) this.#checked.add(nameOf(key));
    return values;
  }

  /** Reads a key that only ever changes together with one already read by `get`. */
  async peek<T>(key: Key): Promise<T | null> {
    return (await this.peekMany<T>([key]))[0];
  }

  /** `peek` for any number of keys, in one round trip. A later `get` or `peek` of them takes none. */
  async peekMany<T>(keys: readonly Key[]): Promise<(T | null)[]> {
    const names = keys.map(nameOf);
    const unread = new Map(names.map((name, i) => [name, keys[i]]));
    for (const name of names) if (this.#known(name)) unread.delete(name);
    const entries = await this.#read([...unread.values()]);
    for (const [i, name] of [...unread.keys()].entries()) {
      if (!this.#entries.has(name)) this.#entries.set(name, entries[i]);
    }
    return names.map((name) => this.#known(name)!.value as T | null);
  }

  #known(name: string): { value: unknown } | undefined {
    return this.#writes.get(name) ?? this.#entries.get(name);
  }

  set(key: Key, value: unknown, options?: { expireIn: number }): void {
    this.#writes.set(nameOf(key), { value, mutate: () => this.#atomic.set(full(key), value, options) });
  }

  delete(key: Key): void {
    this.#writes.set(nameOf(key), { value: null, mutate: () => this.#atomic.delete(full(key)) });
  }

  /** Adds to a `Deno.KvU64`, whose sums wrap around. Increments never conflict with each other. */
  increment(key: Key, by = 1): void {
    this.#atomic.sum(full(key), BigInt.asUintN(64, BigInt(by)));
  }

  /** The values that it has read, and the rows that it sets where it has seen none. */
  get usage(): { read: unknown[]; added: [name: string, value: unknown][] } {
    return {
      read: [...this.#entries.values()].map(({ value }) => value),
      added: [...this.#writes]
        .filter(([name, { value }]) => value !== null && !this.#entries.get(name)?.versionstamp)
        .map(([name, { value }]) => [name, value]),
    };
  }

  get writes(): boolean {
    return this.#writes.size > 0;
  }

  /** The checks and writes, ready to be committed. */
  finish(): Deno.AtomicOperation {
    for (const [name, entry] of this.#entries) if (this.#checked.has(name)) this.#atomic.check(entry);
    for (const { mutate } of this.#writes.values()) mutate();
    return this.#atomic;
  }
}

/** Every method throws `StoreUnavailable` when KV fails. */
export class Db {
  readonly #kv: Deno.Kv;
  /** Apart, since a database that has stopped writing may still read. */
  readonly #reads = new Calls();
  readonly #commits = new Calls();
  readonly #queues = new Map<string, Promise<unknown>>();
  #lastWrite: { at: number; failure?: StoreUnavailable } = { at: -Infinity };

  constructor(kv: Deno.Kv) {
    this.#kv = kv;
  }

  async get<T>(key: Key): Promise<T | null> {
    return (await this.#reads.make(() => this.#kv.get<T>(full(key)))).value;
  }

  /** Any number of keys, in one round trip. The values are in the keys' order. */
  async getMany<T>(keys: readonly Key[]): Promise<(T | null)[]> {
    return (await this.#entries(keys)).map(({ value }) => value as T | null);
  }

  async #entries(keys: readonly Key[]): Promise<Entry[]> {
    if (keys.length === 0) return [];
    const batches = Array.from(
      { length: Math.ceil(keys.length / KEYS_PER_READ) },
      (_, i) => keys.slice(i * KEYS_PER_READ, (i + 1) * KEYS_PER_READ).map(full),
    );
    return (await this.#reads.make(() => Promise.all(batches.map((batch) => this.#kv.getMany(batch)))))
      .flat();
  }

  list<T>(prefix: Key, { limit, reverse, after }: ListOptions): Promise<Row<T>[]> {
    const selector: Deno.KvListSelector = !after
      ? { prefix: full(prefix) }
      : reverse
      ? { prefix: full(prefix), end: full([...prefix, ...after]) }
      // An empty byte array sorts before any other key part, so this is the next possible key.
      : { prefix: full(prefix), start: full([...prefix, ...after, new Uint8Array()]) };
    return this.#reads.make(() =>
      Array.fromAsync(
        this.#kv.list<T>(selector, { limit, reverse, batchSize: Math.min(limit, 500) }),
        ({ key, value }) => ({ key: key.slice(1), value }),
      )
    );
  }

  /** Fires now and when `key` changes. It can miss another process's writes: re-read on a timer too. */
  watch<T>(key: Key): ReadableStream<[Deno.KvEntryMaybe<T>]> {
    return this.#kv.watch<[T]>([full(key)]);
  }

  /**
   * Runs `work` and commits it, again from the start after each conflict. If it throws, nothing is written.
   * Transactions that name the same `queue` take turns within this process, which spares them the conflicts.
   *
   * A commit whose answer is lost is sent again, and then looks like a conflict. So `work` must be safe to run on
   * top of its own result: draw IDs before the transaction, and look for them in it.
   */
  transact<T>(queue: string, work: (tx: Transaction) => T | Promise<T>): Promise<T> {
    const deadline = performance.now() + RETRY_MS;
    const run = async (): Promise<T> => {
      for (let attempt = 0; performance.now() < deadline; attempt++) {
        const tx = new Transaction(this.#kv.atomic(), (keys) => this.#entries(keys));
        const result = await work(tx);
        if (await this.#commit(tx)) return result;
        await backOff(attempt);
      }
      throw new StoreUnavailable(`no commit in ${RETRY_MS} ms`);
    };
    const turn = (this.#queues.get(queue) ?? Promise.resolve()).then(run);
    const done = turn.catch(() => {}).then(() => {
      if (this.#queues.get(queue) === done) this.#queues.delete(queue);
    });
    this.#queues.set(queue, done);
    return turn;
  }

  async #commit(tx: Transaction): Promise<boolean> {
    try {
      const atomic = tx.finish();
      const { ok: committed } = await this.#commits.make(() => atomic.commit());
      if (committed && tx.writes) this.#lastWrite = { at: performance.now() };
      return committed;
    } catch (failure) {
      if (failure instanceof StoreUnavailable) this.#lastWrite = { at: performance.now(), failure };
      throw failure;
    }
  }

  /** Throws unless KV reads and writes: a full disk still reads. It writes only if nothing has tried lately. */
  async checkHealth(): Promise<void> {
    const key = ["health"];
    await this.get(key);
    if (performance.now() - this.#lastWrite.at > WRITE_NEWS_MS) {
      // Set now, so that a burst of checks makes one write.
      this.#lastWrite.at = performance.now();
      await this.transact("health", (tx) => tx.delete(key));
    }
    if (this.#lastWrite.failure) throw this.#lastWrite.failure;
  }
}
