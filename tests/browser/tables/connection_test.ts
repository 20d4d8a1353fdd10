import { assertEquals } from "@std/assert";
import { openApp } from "../../support/app.ts";
import { until } from "../../support/device.ts";
import { look } from "../../support/tables.ts";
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
  const asked = device.requests.length;
  device.goOffline();
  device.goOnline();
  await device.idle();
  assertEquals(device.requests.length, asked);
  device.setVisible(true);
  await until(() => page.view.value.seats.some(({ left }) => left));
  await until(present);
  assertEquals(streams(), 2);
  await mover.json(`${path}/leave`, {});
  await until(() => page.connection.value === "gone");
});

Deno.test("a page that is refused a stream asks instead, but never while hidden", async () => {
  using app = await openApp();
  const { path, view, mover, other } = await startGame(app);
  using device = deviceOf(mover);
  device.intercept = (url, pass) => url.includes("/events") ? new Response(null, { status: 429 }) : pass();
  device.document.visibilityState = "hidden";
  using page = openPage(view);
  await other.json(`${path}/join`, { name: "Bo" });
  // Longer than a page in sight would wait.
  await new Promise((resolve) => setTimeout(resolve, 1600));
  assertEquals([device.requests.length, page.connection.value], [0, "live"]);
  device.setVisible(true);
  await until(() => page.view.value.seats.some(({ name }) => name === "Bo"));
  await until(() => device.requests.some((line) => line.includes("/events")));
  await other.json(`${path}/join`, { name: "Cy" });
  await until(() => page.view.value.seats.some(({ name }) => name === "Cy"));
});
