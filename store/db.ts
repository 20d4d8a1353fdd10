/** Deno KV with a format version on every key, deadlines, and transactions that retry. */

/** The first part of every key. A change that older code could misread takes a new one. */
const FORMAT = "v1";
/** The client of a remote database retries forever, so each call gets a deadline. */
const CALL_MS = 4_000;
const RETRY_MS = 20_000;

export type Key = Deno.KvKey;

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

function backOff(attempt: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, Math.random() * Math.min(2 ** attempt * 2, 100)));
}

async function call<T>(operation: () => Promise<T>): Promise<T> {
  const deadline = Date.now() + RETRY_MS;
  for (let attempt = 0;; attempt++) {
    const silence = Promise.withResolvers<never>();
    const timer = setTimeout(() => silence.reject(new Error(`no answer in ${CALL_MS} ms`)), CALL_MS);
    try {
      return await Promise.race([operation(), silence.promise]);
    } catch (cause) {
      const message = cause instanceof Error ? cause.message : String(cause);
      // Breaking one of KV's limits is a fault in the caller, which waiting will not cure.
      if (/too (large|many)/i.test(message)) throw cause;
      // Another process on the same file holds the lock.
      if (!message.includes("database is locked") || Date.now() > deadline) {
        throw new StoreUnavailable(message, { cause });
      }
    } finally {
      clearTimeout(timer);
    }
    await backOff(attempt);
  }
}

/** Reads and writes that commit together or not at all. Reads see the transaction's own writes. */
export class Transaction {
  readonly #kv: Deno.Kv;
  readonly #atomic: Deno.AtomicOperation;
  readonly #seen = new Map<string, unknown>();
  readonly #writes = new Map<string, () => void>();

  constructor(kv: Deno.Kv) {
    this.#kv = kv;
    this.#atomic = kv.atomic();
  }

  /** Reads a key that must be unchanged at the commit. At most 10 a transaction, which is denokv's limit. */
  get<T>(key: Key): Promise<T | null> {
    return this.#read(key, true);
  }

  /** Reads a key that only ever changes together with one already read by `get`. */
  peek<T>(key: Key): Promise<T | null> {
    return this.#read(key, false);
  }

  async #read<T>(key: Key, checked: boolean): Promise<T | null> {
    const name = JSON.stringify(key);
    if (!this.#seen.has(name)) {
      const entry = await call(() => this.#kv.get<T>(full(key)));
      if (checked) this.#atomic.check(entry);
      this.#seen.set(name, entry.value);
    }
    return this.#seen.get(name) as T | null;
  }

  set(key: Key, value: unknown, options?: { expireIn: number }): void {
    this.#write(key, value, () => this.#atomic.set(full(key), value, options));
  }

  delete(key: Key): void {
    this.#write(key, null, () => this.#atomic.delete(full(key)));
  }

  #write(key: Key, value: unknown, mutate: () => void): void {
    const name = JSON.stringify(key);
    this.#seen.set(name, value);
    this.#writes.set(name, mutate);
  }

  /** Adds one to a `Deno.KvU64`. Increments never conflict with each other. */
  increment(key: Key): void {
    this.#atomic.sum(full(key), 1n);
  }

  async commit(): Promise<boolean> {
    for (const mutate of this.#writes.values()) mutate();
    return (await call(() => this.#atomic.commit())).ok;
  }
}

/** Every method throws `StoreUnavailable` when KV fails. */
export class Db {
  readonly #kv: Deno.Kv;
  readonly #queues = new Map<string, Promise<unknown>>();

  constructor(kv: Deno.Kv) {
    this.#kv = kv;
  }

  async get<T>(key: Key): Promise<T | null> {
    return (await call(() => this.#kv.get<T>(full(key)))).value;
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
    const deadline = Date.now() + RETRY_MS;
    const run = async (): Promise<T> => {
      for (let attempt = 0; Date.now() < deadline; attempt++) {
        const tx = new Transaction(this.#kv);
        const result = await work(tx);
        if (await tx.commit()) return result;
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
}
