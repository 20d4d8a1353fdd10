import { assertEquals, assertRejects } from "@std/assert";
import { InputError } from "../../../engine/errors.ts";
import { HttpError } from "../../../server/http/responses.ts";
import { Pool, type PoolLimits } from "../../../server/jobs/pool.ts";
import job from "./trial-job.ts";

const ANYONE = { address: "192.0.2.1", charge() {} };

function openPool(limits: Partial<PoolLimits> = {}): Pool & Disposable {
  const pool = new Pool({ waitMs: 60_000, runMs: 60_000, idleMs: 60_000, ...limits });
  return Object.assign(pool, { [Symbol.dispose]: () => pool.close() });
}

async function assertBusy(pending: Promise<unknown>): Promise<void> {
  const { status, retryAfter } = await assertRejects(() => pending, HttpError);
  assertEquals([status, retryAfter], [503, 5]);
}

Deno.test("a lane that is stuck holds up no other, and closing gives up every job", async () => {
  using pool = openPool();
  const stuck = ["hang", "a", "b"].map((order) => assertBusy(pool.run(job, order, "slow", ANYONE)));
  assertEquals(await pool.run(job, "d", "quick", ANYONE), "d done");
  stuck.push(assertBusy(pool.run(job, "e", "medium", ANYONE)));
  pool.close();
  await Promise.all(stuck);
});

Deno.test("a job that waits or runs too long is given up", async () => {
  using pool = openPool({ waitMs: 10, runMs: 100 });
  await Promise.all(["hang", "a"].map((order) => assertBusy(pool.run(job, order, "slow", ANYONE))));
});

Deno.test("a lane goes on after a refusal, a fault, a crash and a rest", async () => {
  using pool = openPool({ idleMs: 1 });
  assertEquals(
    (await assertRejects(() => pool.run(job, "refuse", "quick", ANYONE), InputError)).code,
    "refused",
  );
  await assertRejects(() => pool.run(job, "fail", "quick", ANYONE), Error, "A fault.");
  await assertRejects(() => pool.run(job, "crash", "quick", ANYONE), Error, "A crash.");
  assertEquals(await pool.run(job, "a", "quick", ANYONE), "a done");
  await new Promise((resolve) => setTimeout(resolve, 20));
  assertEquals(await pool.run(job, "b", "quick", ANYONE), "b done");
});

Deno.test("addresses take turns in a lane, and each is charged for its own jobs", async () => {
  using pool = openPool();
  const charged: string[] = [];
  const payer = (address: string) => ({ address, charge: (ms: number) => ms > 0 && charged.push(address) });
  await Promise.all([..."gggggabb"].map((address) => pool.run(job, address, "quick", payer(address))));
  assertEquals(charged.join(""), "gabgbggg");
});
