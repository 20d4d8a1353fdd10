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
    await press(page, "Play grade 1");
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
    await press(page, "All grades");
    await press(page, "Play grade 2");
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

browserTest(
  "a puzzle shows the wins of another device, and after a loss leads with Retry",
  async ({ page }) => {
    await page.request.post("/api/results", { data: bestGame("/puzzle/1/elsewhere") });
    await open(page, "/puzzle/1/abc");
    await page.getByText("2 wins to grade 2.").waitFor();
    await page.waitForSelector('.rungs [data-grade-wins="1"]');
    await assertAccessible(page);
    await pick(page, "00000");
    assertEquals(await page.innerText("[data-outcome] .btn-main"), "Retry");
  },
);

browserTest("the menu leads back to a puzzle in progress, and on from a finished one", async ({ page }) => {
  await open(page, "/puzzle/1/abc");
  await pick(page, "00");
  await press(page, "Play");
  await page.waitForSelector("html[data-theme] .game-cards");
  await press(page, "Puzzles");
  await ready(page);
  assertEquals(pathOf(page), "/puzzle/1/abc");
  await pick(page, "000");
  await press(page, "Play");
  await press(page, "Puzzles");
  await page.waitForURL(/\/puzzle\/1\/\w{7}$/);
});
