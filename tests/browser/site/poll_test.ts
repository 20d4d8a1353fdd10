import { assertEquals } from "@std/assert";
import { mock } from "node:test";
import { growingPause, poll, type PollOptions } from "../../../browser/site/poll.ts";
import { openApp } from "../../support/app.ts";
import { Device } from "../../support/device.ts";

/** A poll on a clock that the test moves. `asks` has the second of each ask, with "!" if it was woken. */
async function start(options: Partial<PollOptions> = {}) {
  const app = await openApp(), device = new Device(app.client());
  mock.timers.enable({ apis: ["setTimeout", "Date"], now: 0 });
  const asks: string[] = [];
  const loop = poll({
    pause: growingPause(1000, 4000),
    whileHidden: "rest",
    ...options,
    async ask(woken) {
      asks.push(`${Date.now() / 1000}${woken ? "!" : ""}`);
      return await options.ask?.(woken);
    },
  });
  const settle = () => new Promise((resolve) => setImmediate(resolve));
  return {
    device,
    loop,
    asks,
    async runTo(second: number) {
      for (await settle(); Date.now() < 1000 * second; await settle()) mock.timers.tick(1000);
    },
    [Symbol.dispose]() {
      loop.stop();
      mock.timers.reset();
      device[Symbol.dispose]();
      app[Symbol.dispose]();
    },
  };
}

Deno.test("a poll's pause grows while nothing changes, and starts short again after news", async () => {
  using page = await start({ ask: () => ({ changed: Date.now() === 11_000 }) });
  await page.runTo(15);
  assertEquals(page.asks, ["1", "3", "7", "11", "12", "14"]);
});

Deno.test("a poll rests or goes on while hidden, as it was told, and wakes in sight", async () => {
  for (const [whileHidden, asks] of [["rest", ["5!"]], ["ask", ["1", "3", "5!"]]]) {
    using page = await start({ whileHidden });
    page.device.setVisible(false);
    await page.runTo(5);
    page.device.setVisible(true);
    assertEquals(page.asks, asks);
  }
});

Deno.test("the network's return wakes a poll, but not before Retry-After has run out", async () => {
  using page = await start({ ask: () => ({ retryAfterMs: 10_000 }), pause: () => Infinity });
  await page.runTo(2);
  page.device.goOnline();
  await page.runTo(4);
  page.device.goOnline();
  await page.runTo(30);
  assertEquals(page.asks, ["2!", "12!"]);
});

Deno.test("pokes during an ask make one more after it, and a stopped poll asks nothing", async () => {
  using page = await start({ ask: () => new Promise((resolve) => setTimeout(resolve, 3000)) });
  const ended: number[] = [];
  for (let i = 0; i < 3; i++) page.loop.poke().then(() => ended.push(Date.now() / 1000));
  await page.runTo(4);
  page.loop.stop();
  page.loop.poke();
  page.device.goOnline();
  await page.runTo(20);
  assertEquals([page.asks, ended], [["0", "3"], [3, 6, 6]]);
});
