import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import type { Page } from "playwright-core";
import { findDayPuzzle } from "../../../engine/today/find-puzzle.ts";
import { slower } from "../../server/support.ts";
import { assertAccessible, browserTest } from "../../support/browser.ts";
import { bestGame } from "../../support/flood.ts";
import { TABLES } from "../../support/tables.ts";
import { fromMenu, kept, MIDDAY, open, pathOf, PHONE, ready } from "../flood/support.ts";
import { assertFitsNarrow, type } from "../groups/support.ts";
import { look, playQuickly, setHidden } from "../tables/support.ts";

const [DATE, NEXT] = ["2026-03-04", "2026-03-05"];
const DAILY = `/daily/${DATE}`;
const OPTIONS = { ...PHONE, ...MIDDAY, permissions: ["clipboard-read", "clipboard-write"] };

const post = async (page: Page, path: string, data: object) =>
  (await page.request.post(path, { data })).json();

async function comeBack(page: Page): Promise<void> {
  await setHidden(page, true);
  await setHidden(page, false);
}

/** Moves the page's clock on by a day. */
function passNight(): void {
  const { now } = Date;
  Date.now = () => now() + 86_400_000;
}

async function sharedLines(page: Page): Promise<string[]> {
  await page.click(".btn-main[data-share]");
  await page.getByText("Result copied").waitFor();
  return (await page.evaluate<string>("navigator.clipboard.readText()")).split("\n");
}

browserTest(
  "Today follows the news on its first screen, and the list of tables agrees",
  async ({ page, newPlayer }) => {
    await page.goto("/today");
    await page.getByText("Climb the ladder").waitFor();
    await assertAccessible(page);
    await open(page, "/level/7/otter");
    await type(page, "123");
    const lobby = await page.context().newPage(), ben = await newPlayer();
    await Promise.all([page.goto("/today"), lobby.goto("/azool")]);

    const table = await post(page, TABLES, { seats: ["human", "human"], name: "Ana" });
    await post(ben, `${TABLES}/${table.id}/join`, { name: "Ben" });
    await ben.goto(`/azool/tables/${table.id}`);
    if ((await look(ben)).turn === 1) await playQuickly([ben, ben], ({ turn }) => turn === 0);
    const group = await post(page, "/api/groups", { title: "<b>Family</b>", name: "Ana" });
    await post(ben, `/api/groups/${group.id}/join`, { name: "Ben" });
    await comeBack(page);
    for (
      const text of ["Your turn", "Today's board", "Today's puzzle", "a streak", "<b>Family</b>", "Level 7"]
    ) {
      const { y, height } = (await page.locator(".today").getByText(text).first().boundingBox())!;
      assert(
        y + height <= (await page.locator(".site-nav").boundingBox())!.y,
        `${text} is off the first screen`,
      );
    }
    await lobby.locator("[data-open-table]").getByText("Your turn").waitFor();
    await lobby.getByRole("link", { name: "Today Your turn" }).waitFor();
    await page.emulateMedia({ colorScheme: "dark" });
    await assertFitsNarrow(page);
  },
  OPTIONS,
);

browserTest("Today works offline, and never passes yesterday off as today", async ({ page, server }) => {
  const { moves } = bestGame(DAILY);
  await post(page, "/api/results", { board: DAILY, moves });
  await Promise.all([page.waitForResponse("/api/today"), page.goto("/today")]);
  await kept(page, "/offline");
  await server.kill();
  await page.reload();
  await page.waitForSelector("[data-stale]");
  assertStringIncludes(await page.innerText('[data-today="daily"]'), `Won in ${moves.length} moves`);

  await page.evaluate(passNight);
  await comeBack(page);
  await page.waitForSelector(`[data-today="daily"][href="/daily/${NEXT}"]:not([data-won])`);
  await page.waitForSelector(`[data-today="puzzle"][href="${findDayPuzzle(NEXT)}"]`);
  assertStringIncludes(await page.innerText("[data-streak]"), "Win today to keep it");
}, OPTIONS);

browserTest(
  "a daily board left overnight gives way to the new one, unless a game is under way",
  async ({ page }) => {
    // The server's day has not changed, so the page must not hear from it.
    await page.route("/api/today", (route) => route.abort());
    await page.route(`/daily/${NEXT}`, (route) => route.fulfill({ body: "The next board" }));
    for (const moves of ["123", ""]) {
      await page.goto("/help");
      await page.evaluate("localStorage.clear()");
      await open(page, DAILY);
      await type(page, moves);
      await page.evaluate(passNight);
      await comeBack(page);
      if (!moves) return await page.waitForURL(`/daily/${NEXT}`);
      assertEquals(await page.getAttribute("[data-new-day]", "href"), `/daily/${NEXT}`);
      assertEquals([pathOf(page), await page.innerText("#daily")], [DAILY, "The board of March 4"]);
      await assertAccessible(page);
    }
  },
  { ...OPTIONS, serviceWorkers: "block" },
);

browserTest("the first win is the one shared, and today's puzzle is shared too", async ({ page }) => {
  const best = bestGame(DAILY), first = slower(best, 3);
  await post(page, "/api/results", first);
  await open(page, DAILY);
  await page.waitForSelector("[data-strip]");
  const shared = await sharedLines(page);
  assertStringIncludes(shared[1], `${first.moves.length} moves`);
  assertEquals([...shared.join("").matchAll(/[🟩🟨]/gu)].length, first.moves.length);

  await fromMenu(page, "Retry");
  await type(page, best.moves);
  await page.getByText(`Share your first win, in ${first.moves.length}`).waitFor();
  assertEquals(await sharedLines(page), shared);

  const puzzle = bestGame(findDayPuzzle(DATE));
  await page.goto("/today");
  await page.click('[data-today="puzzle"]');
  await ready(page);
  await type(page, puzzle.moves);
  await page.waitForSelector("[data-strip]");
  assertEquals((await sharedLines(page)).slice(0, 2), [
    `Color Match puzzle ${DATE} (grade 4)`,
    `Solved in ${puzzle.moves.length} moves, on the first try 🎯`,
  ]);
  await assertAccessible(page);
}, OPTIONS);
