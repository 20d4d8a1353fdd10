import { assertEquals } from "@std/assert";
import { travelTo } from "../../server/support.ts";
import { openApp } from "../../support/app.ts";
import { Device, until } from "../../support/device.ts";
import { greedyGame } from "../../support/flood.ts";
import { play, visit } from "./support.ts";

Deno.test("a daily game counts for the day of its first move, though it is finished the next evening", async () => {
  using app = await openApp();
  const { board, moves } = greedyGame("/daily/2026-03-01");
  // With no zone, these are the times of this machine, as a device's are.
  for (const [start, streak] of [["2026-03-01T23:59", 1], ["2026-03-02T08:00", 0]] as const) {
    using device = new Device(app.client());
    using _start = travelTo(start);
    play(await visit(device, board), moves[0]);
    using _end = travelTo("2026-03-02T20:00");
    const session = await visit(device, board);
    play(session, moves.slice(1));
    await until(() => session.result.receipt.value);
    assertEquals(session.result.receipt.value!.daily!.streak, streak, start);
    await device.idle();
  }
});
