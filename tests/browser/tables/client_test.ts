import { assert, assertEquals, assertMatch } from "@std/assert";
import { waitingLetters } from "../../../browser/record/outbox.ts";
import { sendMove, sendWaitingMoves, waitingMove } from "../../../browser/tables/moves.ts";
import { savedView } from "../../../browser/tables/saved.ts";
import { azoolOnline } from "../../../components/azool/online.tsx";
import { unpackTranscript } from "../../../engine/azool/packed.ts";
import { moveCount } from "../../../engine/azool/transcript.ts";
import released from "../../fixtures/release-2/browser.json" with { type: "json" };
import { openApp } from "../../support/app.ts";
import { until } from "../../support/device.ts";
import { RELEASE } from "../../support/release.ts";
import { look, openTable, waitOut } from "../../support/tables.ts";
import { deviceOf, openPage, startGame } from "./support.ts";

Deno.test("a move shows at once, and is played once, though the seats changed or its answer was lost", async () => {
  using app = await openApp();
  const { path, view, mover, other, move } = await startGame(app);
  await other.json(`${path}/join`, { name: "Bo" });
  using device = deviceOf(mover);
  let sent = 0;
  device.intercept = async (url, pass) => {
    if (url.includes("/events")) return new Response(new ReadableStream());
    const response = await pass();
    if (!url.endsWith("/moves") || ++sent > 1) return response;
    throw new TypeError("Failed to fetch");
  };
  using page = openPage(view);
  const moves = [page.move(move), page.move(move)];
  assertEquals(azoolOnline.moveCount(page.played.value), 1);
  await Promise.all(moves);
  await until(() => waitingLetters().length === 0 && !waitingMove(view));
  assertEquals([moveCount((await look(other, path)).record), sent], [1, 2]);
  assertEquals([page.notice.value, page.delayed.value, waitingMove(view)], ["", false, undefined]);
});

for (const overtaken of [false, true]) {
  Deno.test(`a move made offline outlasts a reload, and is then ${overtaken ? "reported overtaken" : "played"}`, async () => {
    using app = await openApp();
    const { path, view, mover, other, move } = await startGame(app);
    using device = deviceOf(mover);
    {
      using page = openPage(view);
      device.goOffline();
      // No stand-in would throw its tiles on the floor.
      page.move({ ...move, to: "floor" });
      await until(() => page.delayed.value && page.connection.value === "reconnecting");
    }
    if (overtaken) {
      await waitOut(app.services.kv, path);
      await other.json(`${path}/stand-in`, {});
    }
    device.goOnline();
    using page = openPage(savedView(view.id)!, { offline: true });
    assertEquals(azoolOnline.moveCount(page.played.value), 1);
    await until(() => page.view.value.game !== view.game && page.connection.value === "live");
    assertEquals(unpackTranscript(page.played.value).rounds[0].moves[0].to === "floor", !overtaken);
    assertMatch(page.notice.value, overtaken ? /not played/ : /^$/);
  });

  Deno.test(`a move that another page sent is ${overtaken ? "reported overtaken once" : "not mentioned"} at its table`, async () => {
    using app = await openApp();
    const { path, view, mover, other, move } = await startGame(app);
    using device = deviceOf(mover);
    device.goOffline();
    // As by a table's page that the player then leaves, so that nobody hears the answer.
    sendMove(view, { move: { ...move, to: "floor" }, game: view.game }, () => {});
    if (overtaken) {
      await waitOut(app.services.kv, path);
      await other.json(`${path}/stand-in`, {});
    }
    device.goOnline();
    await sendWaitingMoves();
    assertEquals(waitingLetters(), []);
    for (const notice of [overtaken ? /not played/ : /^$/, /^$/]) {
      using page = openPage(await look(mover, path));
      assertMatch(page.notice.value, notice);
      await device.idle();
    }
  });
}

Deno.test("word that the server cannot be reached goes when it can, and an older view never replaces a newer", async () => {
  using app = await openApp();
  const { view, mover } = await startGame(app);
  using device = deviceOf(mover);
  using page = openPage(view);
  device.goOffline();
  assert(!await page.act("react", { reaction: "hello" }));
  assertMatch(page.notice.value, /cannot be reached/);
  await until(() => page.connection.value === "reconnecting");
  device.goOnline();
  await until(() => page.connection.value === "live");
  assertEquals(page.notice.value, "");

  await page.act("react", { reaction: "hello" });
  device.intercept = () => Response.json(view);
  await page.act("take-back");
  assertEquals(page.view.value.seats[view.seat!].reaction?.name, "hello");
});

Deno.test("a double tap is one request, and no refusal", async () => {
  using app = await openApp();
  const ana = app.client(), path = await openTable([ana], ["human", "human", "human"]);
  using device = deviceOf(ana);
  using page = openPage(await look(ana, path));
  const addBot = () => page.act("bots", { bot: "easy", seat: 1 });
  assertEquals(await Promise.all([addBot(), addBot()]), [true, true]);
  assertEquals([page.notice.value, device.requests.filter((line) => line.startsWith("POST")).length], [
    "",
    1,
  ]);
});

Deno.test("a table that the second release stored opens offline, with its waiting move and its mark", async () => {
  using app = await openApp();
  using device = deviceOf(app.client());
  Object.assign(device.storage, released.localStorage);
  device.goOffline();
  const view = savedView(RELEASE.tables.relaxed)!;
  using page = openPage(view, { offline: true });
  assertEquals(azoolOnline.moveCount(page.played.value), azoolOnline.moveCount(view.game) + 1);
  await until(() => page.delayed.value);
  assert(device.requests.includes(`POST /api/azool/tables/${view.id}/moves`));
});
