import { assertEquals } from "@std/assert";
import { knownList, refreshList, untilListIsDue } from "../../browser/groups/list.ts";
import { found, joined } from "../server/groups/support.ts";
import { travelTo } from "../server/support.ts";
import { openApp } from "../support/app.ts";
import { Device } from "../support/device.ts";

const MINUTE_MS = 60_000;

Deno.test("the list of groups is asked for more rarely while it stays the same", async () => {
  using app = await openApp();
  using device = new Device(app.client());
  const group = await found(device.client, "Ada"), start = Date.now();
  /** Asks at `minute`, and returns the minutes until the next asking. */
  async function waitAfter(minute: number): Promise<number> {
    using _ = travelTo(start + minute * MINUTE_MS);
    await refreshList();
    return Math.round(untilListIsDue() / MINUTE_MS);
  }
  assertEquals(untilListIsDue(), 0);
  assertEquals([await waitAfter(0), await waitAfter(8), await waitAfter(600)], [0, 2, 10]);
  await joined(app, group, "Bo");
  assertEquals([await waitAfter(610), knownList()!.groups[0].news], [0, true]);

  device.goOffline();
  await refreshList();
  assertEquals(knownList()!.groups.length, 1);
});
