import { assertEquals } from "@std/assert";
import { isOfferDue, restOffer } from "../../browser/player/offer.ts";
import { stakeOf } from "../../engine/player/stake.ts";
import { newKey } from "../server/player/support.ts";
import { report, smallGame, travelTo } from "../server/support.ts";
import { openApp } from "../support/app.ts";
import { Device } from "../support/device.ts";

Deno.test("the offer waits for the first game, rests for a month when declined, and ends with a key", async () => {
  using app = await openApp();
  using device = new Device(app.client());
  assertEquals(await isOfferDue(), false);
  await report(device.client, smallGame(0));
  assertEquals(await isOfferDue(), true);

  restOffer();
  assertEquals(await isOfferDue(), false);
  using _ = travelTo(Date.now() + 31 * 86_400_000);
  assertEquals(await isOfferDue(), true);

  await newKey(device.client);
  assertEquals([await isOfferDue(), await isOfferDue()], [false, false]);
  assertEquals(device.requests.length, 4, "A resting offer asks nothing");
});

Deno.test("a third streak day, a group or a table is something to lose", () => {
  const holdings = [{ streak: 2 }, { streak: 3, groups: 1 }, { groups: 1 }, { tables: 1 }];
  assertEquals(holdings.map(stakeOf), [undefined, "streak", "group", "table"]);
});
