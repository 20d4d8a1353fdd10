import { assertEquals, assertStringIncludes } from "@std/assert";
import { assertAccessible, browserTest } from "../../support/browser.ts";
import { bestGame } from "../../support/flood.ts";
import { assertFits, useLargeText, useWideFont } from "../../support/layout.ts";
import { followHints, kept, open, pathOf, pick, press, ready } from "./support.ts";

browserTest(
  "three puzzles open the next grade, which is dealt and won with no server",
  async ({ page, server }) => {
    await useWideFont(page);
    await useLargeText(page);
    await page.goto("/puzzles");
    await assertAccessible(page);
    await assertFits(page);
    await press(page, "Puzzles");
    for (const wins of [1, 2, 3]) {
      await ready(page);
      await pick(page, bestGame(pathOf(page)).moves);
      await page.waitForSelector(`[data-outcome="won"] [data-grade-wins="${wins}"]`);
      await assertFits(page);
      if (wins < 3) await page.goto((await page.getAttribute("[data-next]", "href"))!);
    }
    assertEquals(await page.innerText("[data-next]"), "Play grade 2");
    await assertAccessible(page);

    await kept(page, "/offline");
    await server.kill();
    await open(page, "/puzzle");
    await page.waitForURL(/\/puzzle\/2\/\w+$/);
    await followHints(page);
    await page.waitForSelector('[data-outcome="won"] [data-grade-wins="0"]');
  },
  { viewport: { width: 320, height: 568 } },
);

browserTest("a puzzle is won without JavaScript", async ({ page }) => {
  await page.goto("/puzzle");
  for (const color of bestGame(pathOf(page)).moves) {
    await Promise.all([page.waitForEvent("load"), page.click(`[data-color="${color}"]`)]);
  }
  assertStringIncludes(await page.innerText('[data-outcome="won"]'), "2 wins to grade 2.");
}, { javaScriptEnabled: false });
