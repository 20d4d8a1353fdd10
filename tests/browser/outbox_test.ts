import { assertEquals, assertMatch } from "@std/assert";
import { type Delivery, outbox } from "../../browser/record/outbox.ts";
import { clearStoredData, keys, STORAGE_PREFIX } from "../../browser/site/storage.ts";
import type { GameReceipt } from "../../engine/flood/result.ts";
import { openApp } from "../support/app.ts";
import { Device } from "../support/device.ts";
import { bestGame } from "../support/flood.ts";

/** Sends a game, and returns the list that each attempt's outcome is added to. */
function post(board: string, moves = bestGame(board).moves) {
  const heard: Delivery<GameReceipt>[] = [];
  outbox().send<GameReceipt>(
    `${board}?${moves}`,
    "/api/results",
    { board, moves },
    (news) => heard.push(news),
  );
  return heard;
}

async function played(device: Device) {
  return (await device.client.json<{ played: number }>("/api/progress")).played;
}

Deno.test("games wait while the network is gone, and each is then counted once", async () => {
  using app = await openApp();
  using device = new Device(app.client());
  device.goOffline();
  const first = post("/level/4/a");
  post("/level/5/a");
  post("/level/5/a");
  assertEquals(await outbox().flush(), 0);
  assertEquals([first[0].state, keys("outbox:").length], ["waiting", 2]);
  device.goOnline();
  assertEquals(await outbox().flush(), 2);
  assertEquals([first.at(-1)!.state, keys("outbox:"), await played(device)], ["sent", [], 2]);
});

Deno.test("only the server's own answer ends a game's wait", async () => {
  using app = await openApp();
  using device = new Device(app.client());
  await played(device);
  const heard = post("/level/4/a");
  const strangers: Device["intercept"][] = [
    () => new Response("<h1>Sign in to this network</h1>"),
    () => new Response("Bad request", { status: 400 }),
    () => Response.json({ error: { message: "Down" } }, { status: 503 }),
    // The server has the game, but its answer is lost.
    (_path, pass) => pass().then(() => Promise.reject(new TypeError("Failed to fetch"))),
  ];
  for (device.intercept of strangers) {
    assertEquals([await outbox().flush(), heard.at(-1)!.state], [0, "waiting"]);
  }
  device.intercept = undefined;
  assertEquals([await outbox().flush(), await played(device)], [1, 1]);
});

Deno.test("help on a board never overtakes the win that came before it", async () => {
  using app = await openApp();
  using device = new Device(app.client());
  await played(device);
  device.intercept = (path, pass) => path === "/api/results" ? new Response("Busy", { status: 502 }) : pass();
  const board = "/level/4/a", heard = post(board);
  outbox().send(`${board}?help`, "/api/help", { board }, () => {});
  assertEquals(await outbox().flush(), 0);
  device.intercept = undefined;
  assertEquals(await outbox().flush(), 2);
  assertMatch(JSON.stringify(heard.at(-1)), /"stars":3,"assisted":false/);
});

Deno.test("a refused game leaves with the reason, and holds up no other", async () => {
  using app = await openApp();
  using device = new Device(app.client());
  const refused = post("/level/9/a", "1");
  post("/level/4/a");
  await outbox().flush();
  assertMatch(JSON.stringify(refused), /"refused".*not finished/);
  assertEquals([keys("outbox:"), await played(device)], [[], 1]);
});

Deno.test("a waiting game is sent from full storage, but not after the device's data is deleted", async () => {
  using app = await openApp();
  using device = new Device(app.client());
  device.goOffline();
  const deleted = post("/level/4/a");
  await outbox().flush();
  clearStoredData();
  device.storage.fill();
  const kept = post("/level/5/a");
  await outbox().flush();
  device.goOnline();
  await outbox().flush();
  assertEquals([deleted.at(-1)!.state, kept.at(-1)!.state, await played(device)], ["refused", "sent", 1]);
});

Deno.test("the list of waiting games follows this tab's attempts, and another tab's deliveries", async () => {
  using app = await openApp();
  using device = new Device(app.client());
  device.goOffline();
  post("/level/4/a");
  await outbox().flush();
  assertEquals(outbox().waiting.value.length, 1);
  const key = STORAGE_PREFIX + keys("outbox:")[0];
  device.storage.removeItem(key);
  device.emit("storage", { key });
  assertEquals(outbox().waiting.value, []);
});
