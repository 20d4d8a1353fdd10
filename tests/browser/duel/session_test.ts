import { assertEquals } from "@std/assert";
import { discardGame, unfinishedGames } from "../../../browser/duel/saved.ts";
import { Session } from "../../../browser/duel/session.ts";
import { WorkerClient } from "../../../browser/site/worker-client.ts";
import { openApp } from "../../support/app.ts";
import { Device } from "../../support/device.ts";
import { SEED, WON } from "../../support/duel.ts";

const SETUP = { seats: ["human", "human"], names: ["", ""], seed: SEED } as const;

function visit(): Session {
  const session = new Session(SETUP, new WorkerClient("duel.js"));
  session.start();
  return session;
}

Deno.test("a discarded game leaves the list, and its link starts an assisted one", async () => {
  using app = await openApp(), _device = new Device(app.client());
  const session = visit();
  for (const color of WON.slice(0, 3)) session.play(Number(color));
  session.rewind(2);
  assertEquals(unfinishedGames().length, 1);
  discardGame(SETUP);
  const again = visit();
  assertEquals([unfinishedGames(), again.position.value.moves, again.assisted.value], [[], "", true]);
});
