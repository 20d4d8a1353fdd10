import { assertEquals, assertRejects } from "@std/assert";
import { InputError } from "../../../engine/errors.ts";
import { HttpError } from "../../../server/http/responses.ts";
import { Pool, type PoolLimits } from "../../../server/jobs/pool.ts";
import job from "./trial-job.ts";

function openPool(limits: Partial<PoolLimits> = {}): Pool & Disposable {
  const pool = new Pool({ queue: 2, waitMs: 60_000, runMs: 60_000, idleMs: 60_000, ...limits });
  return Object.assign(pool, { [Symbol.dispose]: () => pool.close() });
}

async function assertBusy(pending: Promise<unknown>): Promise<void> {
  const { status, retryAfter } = await assertRejects(() => pending, HttpError);
  assertEquals([status, retryAfter], [503, 5]);
}

Deno.test("a full lane answers 503 and holds up no other lane", async () => {
  using pool = openPool();
  const stuck = ["hang", "a", "b"].map((order) => assertBusy(pool.run(job, order, "slow")));
  await assertBusy(pool.run(job, "c", "slow"));
  assertEquals(await pool.run(job, "d", "quick"), "d done");
  pool.close();
  await Promise.all(stuck);
});

Deno.test("a job that waits or runs too long is given up", async () => {
  using pool = openPool({ waitMs: 10, runMs: 100 });
  await Promise.all(["hang", "a"].map((order) => assertBusy(pool.run(job, order, "slow"))));
});

Deno.test("a lane goes on after a refusal, a fault, a crash and a rest", async () => {
  using pool = openPool({ idleMs: 1 });
  assertEquals((await assertRejects(() => pool.run(job, "refuse", "quick"), InputError)).code, "refused");
  await assertRejects(() => pool.run(job, "fail", "quick"), Error, "A fault.");
  await assertRejects(() => pool.run(job, "crash", "quick"), Error, "A crash.");
  assertEquals(await pool.run(job, "a", "quick"), "a done");
  await new Promise((resolve) => setTimeout(resolve, 20));
  assertEquals(await pool.run(job, "b", "quick"), "b done");
});
