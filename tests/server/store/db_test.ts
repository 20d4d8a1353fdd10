import { assert, assertEquals, assertRejects } from "@std/assert";
import { Db, StoreUnavailable, type Transaction } from "../../../store/db.ts";

const READS = {
  "get": (tx: Transaction) => tx.get<number>(["n"]),
  "get after peek": (tx: Transaction) => tx.peek(["n"]).then(() => tx.get<number>(["n"])),
  "get beside peek": async (tx: Transaction) =>
    (await Promise.all([tx.peek(["n"]), tx.get<number>(["n"])]))[1],
  "getMany after peekMany": async (tx: Transaction) => {
    await tx.peekMany([["other"], ["n"]]);
    return (await tx.getMany<number>([["n"], ["n"]]))[0];
  },
};

Deno.test("no update is lost, however the key was read before", async () => {
  for (const [name, read] of Object.entries(READS)) {
    using kv = await Deno.openKv(":memory:");
    const db = new Db(kv);
    const queues = ["a", "b", "c", "d"];
    await Promise.all(
      queues.map((queue) => db.transact(queue, async (tx) => tx.set(["n"], (await read(tx) ?? 0) + 1))),
    );
    assertEquals(await db.get(["n"]), queues.length, name);
  }
});

Deno.test("getMany reads any number of keys in order, and a transaction sees its own writes", async () => {
  using kv = await Deno.openKv(":memory:");
  const db = new Db(kv);
  const keys = Array.from({ length: 35 }, (_, i) => ["row", i]);
  await db.transact("", (tx) => keys.slice(1).forEach((key) => tx.set(key, key[1])));
  assertEquals(await db.getMany(keys), keys.map(([, i]) => i || null));
  assertEquals(await db.getMany([]), []);
  await db.transact("", async (tx) => {
    const reading = tx.peekMany(keys);
    tx.set(keys[0], "new");
    tx.delete(keys[1]);
    assertEquals((await reading).slice(0, 3), ["new", null, 2]);
  });
});

Deno.test("breaking a limit of KV is a fault, and any other failure means that KV is unavailable", async () => {
  using kv = await Deno.openKv(":memory:");
  const db = new Db(kv);
  const many = (count: number) => Array.from({ length: count }, (_, i) => [i]);
  const breaches: ((tx: Transaction) => unknown)[] = [
    (tx) => tx.set(["big"], "x".repeat(70_000)),
    (tx) => tx.set(["x".repeat(3000)], 1),
    (tx) => tx.get(["x".repeat(3000)]),
    (tx) => tx.getMany(many(101)),
    (tx) => many(1001).forEach((key) => tx.set(key, 1)),
    (tx) => many(20).forEach((key) => tx.set(key, "x".repeat(60_000))),
    (tx) => many(100).forEach((key) => tx.set([...key, "x".repeat(1000)], 1)),
  ];
  for (const breach of breaches) {
    const error = await db.transact("", breach).catch((error) => error);
    assert(error instanceof TypeError, `${breach} gave ${error}`);
  }
  for (
    const message of [
      "Too many open files (os error 24)",
      "File too large (os error 27)",
      "429 Too Many Requests",
    ]
  ) {
    kv.get = () => Promise.reject(new Error(message));
    await assertRejects(() => db.get(["n"]), StoreUnavailable);
  }
});

Deno.test("the health check finds that writes fail before any player does, and sees them mend", async () => {
  using kv = await Deno.openKv(":memory:");
  const db = new Db(kv);
  const atomic = kv.atomic.bind(kv);
  let commits = 0;
  const commit = () => Promise.reject(new Error(`attempt ${++commits} to write a readonly database`));
  kv.atomic = () => Object.assign(atomic(), { commit });
  for (let i = 0; i < 3; i++) await assertRejects(() => db.checkHealth(), StoreUnavailable, "attempt 1 ");
  kv.atomic = atomic;
  await db.transact("", (tx) => tx.get(["only read"]));
  await assertRejects(() => db.checkHealth(), StoreUnavailable);
  await db.transact("", (tx) => tx.set(["written"], 1));
  await db.checkHealth();
});
