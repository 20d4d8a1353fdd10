import { assert, assertEquals } from "@std/assert";
import { PAUSES } from "../../../browser/tables/api.ts";
import { awayMs, IDLE_MS } from "../../../engine/tables/limits.ts";
import { openApp } from "../../support/app.ts";
import { until } from "../../support/device.ts";
import { alterTable, look } from "../../support/tables.ts";
import { deviceOf, openPage, startGame } from "./support.ts";

Deno.test("a page holds a stream only while in sight, catches up when shown, and learns that its table closed", async () => {
  using app = await openApp();
  const { path, view, mover, other } = await startGame(app);
  using device = deviceOf(mover);
  using page = openPage(view);
  const present = async () => (await look(other, path)).seats[view.seat!].present;
  const streams = () => device.requests.filter((line) => line.includes("/events")).length;
  await until(present);
  device.setVisible(false);
  await until(async () => !await present());
  await other.json(`${path}/leave`, {});
  // The network's return makes a hidden page ask, and still not listen.
  device.goOnline();
  await until(() => page.view.value.seats.some(({ left }) => left));
  assertEquals(streams(), 1);
  device.setVisible(true);
  await until(present);
  assertEquals(streams(), 2);
  await mover.json(`${path}/leave`, {});
  await until(() => page.connection.value === "gone");
});

Deno.test("a hidden page asks often during a turn, and under 100 times in a quiet day", () => {
  let asks = 0;
  for (let quiet = 0; quiet < 86_400_000; quiet += PAUSES.hiddenTable(quiet)) asks++;
  assert(asks < 100, `${asks} asks`);
  assertEquals(PAUSES.hiddenTable(awayMs(false)), 10_000);
});

Deno.test("a page that is refused a stream asks instead, but hardly ever while hidden at a quiet table", async () => {
  using app = await openApp();
  const { path, view, mover, other } = await startGame(app);
  await alterTable(app.services.kv, path, () => ({ expiresAt: Date.now() + IDLE_MS - 3_600_000 }));
  using device = deviceOf(mover);
  device.intercept = (url, pass) => url.includes("/events") ? new Response(null, { status: 429 }) : pass();
  device.document.visibilityState = "hidden";
  using page = openPage(view);
  await until(() => page.view.value.version > view.version);
  await other.json(`${path}/join`, { name: "Bo" });
  // Longer than a page in sight would wait.
  await new Promise((resolve) => setTimeout(resolve, 1600));
  assertEquals([device.requests.length, page.connection.value], [1, "live"]);
  device.setVisible(true);
  await until(() => page.view.value.seats.some(({ name }) => name === "Bo"));
  await until(() => device.requests.some((line) => line.includes("/events")));
  await other.json(`${path}/join`, { name: "Cy" });
  await until(() => page.view.value.seats.some(({ name }) => name === "Cy"));
});
