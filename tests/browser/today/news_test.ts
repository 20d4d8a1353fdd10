import { assertEquals } from "@std/assert";
import { setPreference } from "../../../browser/site/preferences.ts";
import { news } from "../../../browser/today/news.ts";
import { keys, save } from "../../../browser/site/storage.ts";
import { fromWrittenMove } from "../../../engine/azool/transcript.ts";
import { link } from "../../server/support.ts";
import { type Client, openApp } from "../../support/app.ts";
import { until } from "../../support/device.ts";
import { look, sensibleMove } from "../../support/tables.ts";
import { deviceOf, openPage as openTablePage, startGame } from "../tables/support.ts";

/** Any page of the site, with no menu. */
function openPage(client: Client) {
  const device = deviceOf(client), seen = { badge: -1, signals: 0 };
  Object.assign(device.document, {
    querySelector: () => null,
    querySelectorAll: () => [],
    documentElement: { toggleAttribute() {} },
  });
  const setAppBadge = (count: number) => Promise.resolve(seen.badge = count);
  device.define({ navigator: { setAppBadge, vibrate: () => seen.signals++ } });
  setPreference("vibration", true);
  const stop = news().start();
  return {
    device,
    seen,
    [Symbol.dispose]() {
      stop();
      device[Symbol.dispose]();
    },
  };
}

Deno.test("any page signals a new turn once and keeps the app's badge, asking only for the news", async () => {
  using app = await openApp();
  const { path, view, mover, other } = await startGame(app);
  using page = openPage(other);
  const { device, seen } = page;
  await until(() => seen.badge === 0);

  await mover.json(`${path}/moves`, { version: view.version, move: sensibleMove(view) });
  for (const visible of [false, true, false, true]) {
    device.setVisible(visible);
    await device.idle();
  }
  await until(() => seen.badge === 1);
  assertEquals([seen.signals, device.requests], [1, new Array(3).fill("GET /api/today")]);

  await other.json(`${path}/leave`, {});
  device.setVisible(true);
  await until(() => seen.badge === 0);
});

Deno.test("a paired device is told of a table that was opened elsewhere", async () => {
  using app = await openApp();
  const { mover } = await startGame(app), phone = app.client();
  await link(mover, phone);
  using page = openPage(phone);
  await until(() => page.seen.badge === 1);
});

Deno.test("an answer that a table's own page has overtaken does not bring back the turn", async () => {
  using app = await openApp();
  const { path, view, mover } = await startGame(app);
  using page = openPage(mover);
  await until(() => page.seen.badge === 1);
  page.device.intercept = async (_path, pass) => {
    const answer = await pass();
    await mover.json(`${path}/moves`, { version: view.version, move: sensibleMove(view) });
    news().noteTable(await look(mover, path));
    return answer;
  };
  await news().refresh();
  assertEquals([page.seen, news().latest.value!.turns], [{ badge: 0, signals: 0 }, []]);
});

for (const stored of ["by its table's page", "by a release"]) {
  Deno.test(`any page sends a move that was left waiting ${stored}`, async () => {
    using app = await openApp();
    const { path, view, mover, move } = await startGame(app);
    using page = openPage(mover);
    await until(() => page.seen.badge === 1);
    page.device.goOffline();
    if (stored === "by a release") {
      save(`table-move:${view.id}`, { move: fromWrittenMove(move), game: view.game });
    } else {
      using table = openTablePage(view);
      await table.move(move);
    }
    page.device.goOnline();
    await until(async () => (await look(mover, path)).game !== view.game);
    assertEquals((await look(mover, path)).record.rounds[0].moves, [move]);
    await until(() => keys("table-move:").length + keys("outbox:").length === 0);
  });
}
