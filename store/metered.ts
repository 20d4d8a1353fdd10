import { serialize } from "node:v8";
import type { Call, Db, Transaction } from "./db.ts";

export interface Meter {
  /** Values read by their keys. If it throws, so does the read, but never a transaction. */
  read(values: unknown[]): void;
  listed(rows: number): void;
  /** `bytes` is the room taken by the new rows. A row that is only replaced takes no more room. */
  committed(read: unknown[], bytes: number): void;
}

const PAGE = 4096;

/** SQLite moves what a row has beyond its first 1,000 bytes to pages of the row's own. */
function bytesOnDisk(row: unknown): number {
  const { length } = serialize(row);
  return length < 950 ? length : 500 + PAGE * Math.ceil(length / PAGE);
}

/** `db`, with all that is read or stored through it told to `meter`. `tell` gets the calls of each commit. */
export function metered(db: Db, meter: Meter, tell: (calls: readonly Call[]) => void): Db {
  const counting: Partial<Db> = {
    async get<T>(key: Deno.KvKey): Promise<T | null> {
      const value = await db.get<T>(key);
      meter.read([value]);
      return value;
    },
    async getMany<T>(keys: readonly Deno.KvKey[]): Promise<(T | null)[]> {
      const values = await db.getMany<T>(keys);
      meter.read(values);
      return values;
    },
    async list<T>(...args: Parameters<Db["list"]>) {
      const rows = await db.list<T>(...args);
      meter.listed(rows.length);
      return rows;
    },
    async transact(queue, work, ...rest) {
      let last!: Transaction;
      const result = await db.transact(queue, (tx) => work(last = tx), ...rest);
      tell(last.calls);
      const { read, added } = last.usage;
      meter.committed(read, added.reduce((sum, row) => sum + bytesOnDisk(row), 0));
      return result;
    },
  };
  return new Proxy(db, { get: (_, method: keyof Db) => counting[method] ?? db[method].bind(db) });
}
