import { assertEquals, assertRejects } from "@std/assert";
import { Calls, MOST_UNANSWERED, StoreUnavailable } from "../../../store/calls.ts";

Deno.test("calls that never end do not shut KV out for good", async () => {
  const calls = new Calls(), now = performance.now;
  const hung = Array.from({ length: MOST_UNANSWERED }, () => Promise.withResolvers<void>());
  const pending = hung.map(({ promise }) => calls.make(() => promise));
  const start = performance.now();
  let started = 0;
  const call = (): Promise<number> => calls.make(() => Promise.resolve(++started));
  try {
    performance.now = () => start + 5000;
    await assertRejects(call, StoreUnavailable);
    performance.now = () => start + 9000;
    assertEquals([await call(), await call()], [1, 2]);
  } finally {
    performance.now = now;
    for (const { resolve } of hung) resolve();
    await Promise.all(pending);
  }
});
