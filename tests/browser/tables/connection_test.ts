import { assertEquals } from "@std/assert";
import { IDLE_MS } from "../../../engine/tables/limits.ts";
import { openApp } from "../../support/app.ts";
import { until } from "../../support/device.ts";
import { alterTable, look } from "../../support/tables.ts";
import { deviceOf, openPage, startGame } from "./support.ts";

Deno.test("a page is present only while in sight, hears news either way, and learns that its table closed", async () => {
  using app = await openApp();
  const { path, view, mover, other } = await startGame(app);
  using device = deviceOf(mover);
  using page = openPage(view);
  const present = async () => (await look(other, path)).seats[view.seat!].present;
  await until(present);
  device.setVisible(false);
  await until(async () => !await present());
  await other.json(`${path}/leave`, {});
  await until(() => page.view.value.seats.some(({ left }) => left));
  assertEquals(device.requests, [`GET ${path}/events?page=visible`, `GET ${path}/events?page=hidden`]);
  await mover.json(`${path}/leave`, {});
  await until(() => page.connection.value === "gone");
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
  assertEquals([device.requests.length, page.connection.value], [2, "live"]);
  device.setVisible(true);
  await until(() => page.view.value.seats.some(({ name }) => name === "Bo"));
});
