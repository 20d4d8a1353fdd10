import { assertEquals, assertMatch } from "@std/assert";
import { startBackground } from "../../../browser/site/background.ts";
import { offlineLink } from "../../../browser/flood/offline-link.ts";
import { wayOn } from "../../../components/flood/play/ways.ts";
import { openApp } from "../../support/app.ts";
import { Device } from "../../support/device.ts";
import { bestGame } from "../../support/flood.ts";
import { play, visit } from "./support.ts";

Deno.test("a device takes up the server's wins, and rises a grade by its own while offline", async () => {
  using app = await openApp();
  using device = new Device(app.client());
  await device.client.json("/api/results", bestGame("/puzzle/2/elsewhere"));
  async function win(seed: string, helped = false): Promise<string[]> {
    const session = await visit(device, `/puzzle/2/${seed}`);
    if (helped) session.game.takeHelp();
    play(session, bestGame(session.link.path).moves);
    await device.idle();
    return wayOn(session);
  }

  assertEquals(await win("a"), ["/puzzle/2", "Next puzzle"]);
  device.goOffline();
  assertEquals(await win("b", true), ["/puzzle/2", "Next puzzle"]);
  assertEquals(await win("c"), ["/puzzle/3", "Play grade 3"]);
  assertMatch(offlineLink(new URL("http://localhost/puzzle"))!.path, /^\/puzzle\/3\/\w+$/);
  assertEquals(offlineLink(new URL("http://localhost/puzzle/3/otter"))!.board.par, 8);

  device.goOnline();
  await device.idle();
  assertEquals((await device.client.json<{ grade: number }>("/api/progress")).grade, 3);
});

Deno.test("offline, a device deals at the grade that its record had when a page was last online", async () => {
  using app = await openApp();
  using device = new Device(app.client());
  for (const seed of "abc") await device.client.json("/api/results", bestGame(`/puzzle/4/${seed}`));
  await startBackground();
  device.goOffline();
  await startBackground();
  assertMatch(offlineLink(new URL("http://localhost/puzzle"))!.path, /^\/puzzle\/5\//);
});
