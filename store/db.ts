/** Deno KV with a format version on every key, deadlines, and transactions that retry. */

/** The first part of every key. A change that older code could misread takes a new one. */
const FORMAT = "v1";
/** The client of a remote database retries forever, so each call gets a deadline. */
const CALL_MS = 4_000;
const RETRY_MS = 20_000;
/** How long the last commit speaks for the health of writing. */
const WRITE_NEWS_MS = 10_000;
const KEYS_PER_READ = 10;
/** How KV words a breach of its own limits. "Too many open files" is not one. */
const OVER_LIMIT = /(key|value|size) too large|too many (ranges|entries|checks|mutations|keys)/i;

export type Key = Deno.KvKey;
type Entry = Deno.KvEntryMaybe<unknown>;
type Reader = (keys: readonly Key[]) => Entry[] | Promise<Entry[]>;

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

/** KV did not answer, or stayed too busy. The same call can be made again. */
export class StoreUnavailable extends Error {
  override name = "StoreUnavailable";
}

const full = (key: Key): Key => [FORMAT, ...key];
const nameOf = (key: Key): string => JSON.stringify(key);

function backOff(attempt: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, Math.random() * Math.min(2 ** attempt * 2, 100)));
}

async function call<T>(operation: () => Promise<T>): Promise<T> {
  const deadline = performance.now() + RETRY_MS;
  for (let attempt = 0;; attempt++) {
    const silence = Promise.withResolvers<never>();
    const timer = setTimeout(() => silence.reject(new Error(`no answer in ${CALL_MS} ms`)), CALL_MS);
    try {
      return await Promise.race([operation(), silence.promise]);
    } catch (cause) {
      const message = cause instanceof Error ? cause.message : String(cause);
      // Breaking one of KV's limits is a fault in the caller, which waiting will not cure.
      if (OVER_LIMIT.test(message)) throw cause;
      // Another process on the same file holds the lock.
      if (!message.includes("database is locked") || performance.now() > deadline) {
        throw new StoreUnavailable(message, { cause });
      }
    } finally {
      clearTimeout(timer);
    }
    await backOff(attempt);
  }
}

/** All batches go out at once, so any number of keys takes one round trip. */
async function readEntries(kv: Deno.Kv, keys: readonly Key[]): Promise<Entry[]> {
  const batches: Promise<Entry[]>[] = [];
  for (let from = 0; from < keys.length; from += KEYS_PER_READ) {
    const batch = keys.slice(from, from + KEYS_PER_READ).map(full);
    batches.push(call(() => kv.getMany(batch)));
  }
  return (await Promise.all(batches)).flat();
}

/** Reads and writes that commit together or not at all. Reads see the transaction's own writes. */
export class Transaction {
  readonly #kv: Deno.Kv;
  readonly #atomic: Deno.AtomicOperation;
  readonly #read: Reader;
  /** Each key is read from KV once. */
  readonly #entries = new Map<string, Entry>();
  readonly #checked = new Set<string>();
  readonly #writes = new Map<string, { value: unknown; mutate(): void }>();

  constructor(kv: Deno.Kv, read: Reader = (keys) => readEntries(kv, keys)) {
    this.#kv = kv;
    this.#atomic = kv.atomic();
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

  /**
   * Runs `work`, which may read many keys one by one, with its reads gathered into a few round trips. It is first
   * rehearsed on a scratch transaction, where a key not yet read is noted and seems absent; the noted keys are
   * then read together, until a rehearsal notes none. So `work` must do nothing but use its transaction, and
   * whatever guards its peeks must be read by `get` beforehand.
   */
  async inBatches<T>(work: (tx: Transaction) => Promise<T>): Promise<T> {
    for (;;) {
      const unread: Key[] = [];
      const guess = (key: Key): Entry => {
        const known = this.#known(nameOf(key));
        if (!known) unread.push(key);
        // A copy, since `work` may change what it reads.
        return { key, value: structuredClone(known?.value ?? null), versionstamp: "" };
      };
      await work(new Transaction(this.#kv, (keys) => keys.map(guess)));
      if (unread.length === 0) return work(this);
      await this.peekMany(unread);
    }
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

  /** Adds one to a `Deno.KvU64`. Increments never conflict with each other. */
  increment(key: Key): void {
    this.#atomic.sum(full(key), 1n);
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

  async commit(): Promise<boolean> {
    for (const [name, entry] of this.#entries) if (this.#checked.has(name)) this.#atomic.check(entry);
    for (const { mutate } of this.#writes.values()) mutate();
    return (await call(() => this.#atomic.commit())).ok;
  }
}

/** Every method throws `StoreUnavailable` when KV fails. */
export class Db {
  readonly #kv: Deno.Kv;
  readonly #queues = new Map<string, Promise<unknown>>();
  #lastWrite: { at: number; failure?: StoreUnavailable } = { at: -Infinity };

  constructor(kv: Deno.Kv) {
    this.#kv = kv;
  }

  async get<T>(key: Key): Promise<T | null> {
    return (await call(() => this.#kv.get<T>(full(key)))).value;
  }

  /** Any number of keys, in one round trip. The values are in the keys' order. */
  async getMany<T>(keys: readonly Key[]): Promise<(T | null)[]> {
    return (await readEntries(this.#kv, keys)).map(({ value }) => value as T | null);
  }

  list<T>(prefix: Key, { limit, reverse, after }: ListOptions): Promise<Row<T>[]> {
    const selector: Deno.KvListSelector = !after
      ? { prefix: full(prefix) }
      : reverse
      ? { prefix: full(prefix), end: full([...prefix, ...after]) }
      // An empty byte array sorts before any other key part, so this is the next possible key.
      : { prefix: full(prefix), start: full([...prefix, ...after, new Uint8Array()]) };
    return call(() =>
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
   */
  transact<T>(queue: string, work: (tx: Transaction) => T | Promise<T>): Promise<T> {
    const deadline = performance.now() + RETRY_MS;
    const run = async (): Promise<T> => {
      for (let attempt = 0; performance.now() < deadline; attempt++) {
        const tx = new Transaction(this.#kv);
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
      const committed = await tx.commit();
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
