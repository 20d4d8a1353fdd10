import { assertEquals } from "@std/assert";
import { loadPreferences, setPreference } from "../../../browser/site/preferences.ts";
import { remove } from "../../../browser/site/storage.ts";
import { hasTables, watchTurns } from "../../../browser/tables/turns.ts";
import { openApp } from "../../support/app.ts";
import { until } from "../../support/device.ts";
import { sensibleMove } from "../../support/tables.ts";
import { link } from "../../server/support.ts";
import { deviceOf, startGame } from "./support.ts";

Deno.test("any page signals a new turn once, keeps the app's badge, and stops asking with the last table", async () => {
  using app = await openApp();
  const { path, view, mover, other } = await startGame(app);
  using device = deviceOf(other);
  let badge = -1, signals = 0;
  Object.assign(device.document, { querySelector: () => null });
  device.define({
    navigator: { setAppBadge: (count: number) => Promise.resolve(badge = count), vibrate: () => signals++ },
  });
  setPreference("vibration", true);
  using cleanup = new DisposableStack();
  cleanup.defer(() => {
    remove("preferences");
    loadPreferences();
  });
  cleanup.defer(watchTurns());
  await until(() => badge === 0);

  await mover.json(`${path}/moves`, { version: view.version, move: sensibleMove(view) });
  for (const visible of [false, true, false, true]) {
    device.setVisible(visible);
    await device.idle();
  }
  await until(() => badge === 1);
  assertEquals([signals, device.requests.length], [1, 3]);

  await other.json(`${path}/leave`, {});
  device.setVisible(true);
  await until(() => badge === 0);
  device.setVisible(true);
  assertEquals([hasTables(), device.requests.length], [false, 4]);
});

Deno.test("a newly linked device asks whose turn it is", async () => {
  using app = await openApp();
  const { mover } = await startGame(app), laptop = app.client();
  await link(mover, laptop);
  using _ = deviceOf(laptop);
  assertEquals(hasTables(), true);
});
