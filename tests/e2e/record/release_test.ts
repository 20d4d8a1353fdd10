/** A browser that last used the second release comes back, to a server that has that release's database. */
import { assertEquals } from "@std/assert";
import stored from "../../fixtures/release-2/browser.json" with { type: "json" };
import { browserTest } from "../../support/browser.ts";
import { until } from "../../support/device.ts";
import { assertHolds } from "../../support/holds.ts";
import { copyReleasedKv, RELEASE } from "../../support/release.ts";
import { moveCount, open, pathOf, pick, press, progressAt, ready } from "../flood/support.ts";

browserTest(
  "what the second release left in a browser opens whole",
  async ({ page, context, server, url }) => {
    using kv = copyReleasedKv();
    await server.restart({ KV_PATH: kv.path });
    await page.goto("/healthz");
    await context.addCookies(stored.cookies.map((cookie) => ({ ...cookie, url })));
    await page.evaluate((items) => void Object.assign(localStorage, items), stored.localStorage);

    // The win on level 7 is still in the outbox, and the ladder goes on from it.
    await open(page, "/");
    assertEquals([pathOf(page), await moveCount(page)], ["/level/8/otter", 2]);
    await page.waitForSelector('html[data-theme="dark"][data-palette="soft"]');
    assertHolds(await progressAt(page, 14), { level: 8, stars: 12 });

    await page.goto("/levels");
    await page.click('a[href="/level/5/heron"]');
    await ready(page);
    assertEquals([pathOf(page), await moveCount(page)], ["/level/5/heron", 2]);

    await press(page, "Play");
    await page.waitForSelector("html[data-theme] .game-cards");
    await press(page, "Puzzles");
    await page.waitForURL("/puzzle/2/otter");
    await ready(page);
    await pick(page, "4023");
    await page.waitForSelector('[data-outcome="won"] [data-grade-wins="2"]');

    await open(page, "/play/8x6-5-tl/otter");
    await pick(page, "1320134");
    await page.locator('[data-outcome="won"]').getByText("Assisted").waitFor();
    await open(page, "/play");
    assertEquals(pathOf(page).split("/")[2], "8x6-5-tl");

    await page.goto("/groups");
    for (const title of ["Family", "Beat this"]) {
      await page.locator("main").getByText(title).first()
        .waitFor();
    }

    await page.goto("/azool");
    await page.click('[data-saved] a[href*="human-human/otter"]');
    await page.waitForSelector('[data-azool][data-ready][data-moves="3"]');

    // The move that was waiting for the network is sent from these pages, with no visit to its table.
    const look = async () => (await page.request.get(`/api/azool/tables/${RELEASE.tables.relaxed}`)).json();
    await until(async () => (await look()).turn === 1);
    const { turn, record } = await look();
    assertEquals([turn, record.rounds[1].moves.length], [1, 6]);
    assertHolds(record.rounds[1].moves[5], { seat: 0, from: "center", to: 2 });
  },
  { startTime: RELEASE.savedAt, serviceWorkers: "block" },
);
