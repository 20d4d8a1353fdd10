/** What the board's page shows: the first visit, a win, and the desktop's second column. */
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import type { Page } from "playwright-core";
import { assertAccessible, browserTest } from "../../support/browser.ts";
import { assertFits, useLargeText, useWideFont } from "../../support/layout.ts";
import { bestGame } from "../../support/flood.ts";
import { fromMenu, MIDDAY, open, OTTER, pathOf, pick, press } from "./support.ts";

/** The color on the screen at each point, given in cells from the board's corner. */
async function colorsAt(page: Page, side: number, points: number[][]): Promise<number[][]> {
  const png = await page.locator("[data-board]").screenshot({ animations: "disabled" });
  return page.evaluate(async ({ bytes, side, points }) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d")!;
    canvas.drawImage(image, 0, 0);
    const cell = image.width / side;
    return points.map(([x, y]) => [...canvas.getImageData(x * cell, y * cell, 1, 1).data.slice(0, 3)]);
  }, { bytes: [...png], side, points });
}

browserTest("a first visit is taught by a pointer and two lines, at no cost", async ({ page }) => {
  await open(page, OTTER.path);
  await page.waitForSelector("[data-pointed] .pointer");
  await assertAccessible(page);
  await page.click("[data-pointed]");
  await page.reload();
  await page.click("[data-pointed]");
  assertEquals(
    await page.innerText("[data-lesson]"),
    "Par is your limit: fill the board in 8 moves or fewer.",
  );
  await page.waitForSelector("[data-target]:visible");
  await pick(page, OTTER.win[2]);
  assertEquals(await page.innerText("[data-lesson]"), "Target: finish in 7 for three stars.");
  await assertAccessible(page);
  await pick(page, OTTER.win.slice(3));
  await page.waitForSelector('[data-stars="3"]');

  await open(page, "/level/5/a");
  await page.waitForSelector("[data-target]:visible");
  await pick(page, "12");
  assertEquals(await page.locator("[data-pointed], [data-lesson]").count(), 0);
});

browserTest("a win is a board of one color, with its way on in view on a phone", async ({ page }) => {
  await useWideFont(page);
  await open(page, OTTER.path);
  // Through a patch of two black cells, and of two yellow ones.
  const steps = Array.from({ length: 40 }, (_, i) => (i - 20) / 100);
  for (const line of [steps.map((by) => [1.5, 3 + by]), steps.map((by) => [3 + by, 2.5])]) {
    assertEquals(new Set((await colorsAt(page, 4, line)).map(String)).size, 1, "A line runs through a patch");
  }
  await pick(page, OTTER.win);
  await page.waitForSelector("[data-record]");
  const everyCell = [...OTTER.cells].map((_, cell) => [cell % 4 + .5, (cell >> 2) + .5]);
  const clearOfTick = everyCell.filter(([x, y]) => Math.hypot(x - 2, y - 2) > 1);
  assertEquals(new Set((await colorsAt(page, 4, clearOfTick)).map(String)), new Set(["181,235,247"]));
  assert(await page.isVisible("[data-win]"));

  for (const address of [OTTER.path, "/level/24/a", "/daily", "/play/9x30-10-c/a?beat=60"]) {
    await open(page, address);
    if (address !== OTTER.path) {
      await page.click("[data-hint]");
      if (address === "/daily") await press(page, "Show a hint");
      await page.waitForSelector("[data-assisted]");
      for (const color of bestGame(pathOf(page).split("?")[0]).moves) {
        await page.keyboard.press(`${(+color + 1) % 10}`);
      }
    }
    await page.waitForSelector('[data-outcome="won"]');
    await page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.includes("outbox")));
    const main = (await page.locator(".result .btn-main").boundingBox())!;
    assertEquals([await page.evaluate("scrollY"), main.y + main.height <= 664 - 44], [0, true], address);
    assertEquals(await page.locator("[data-color]:visible").count(), 0);
  }
}, { viewport: { width: 390, height: 664 }, ...MIDDAY });

browserTest(
  "under a win, a phone shows the way on, one Share, the review and the menu",
  async ({ page }) => {
    await useWideFont(page);
    await open(page, OTTER.path);
    await pick(page, `0${OTTER.win}`);
    await page.waitForSelector("[data-record]");
    await page.evaluate("Promise.all(document.getAnimations().map(({ finished }) => finished))");
    assertEquals(await page.locator(".side :is(a, button, summary):visible").allInnerTexts(), [
      "Play level 5",
      "Share",
      "Review",
      "More",
    ]);
    for (const part of [".to-review", "[data-more]"]) {
      const { y, height } = (await page.locator(part).boundingBox())!;
      assert(y + height <= 664, `${part} ends at ${y + height}`);
    }
  },
  { viewport: { width: 390, height: 664 } },
);

browserTest("a desktop shows the ladder beside the board, in line with the header", async ({ page }) => {
  await page.request.post("/api/results", { data: bestGame("/level/5/a") });
  await open(page, OTTER.path);
  await pick(page, OTTER.win);
  await page.getByText("2 of 21 levels won · 6 of 63 stars").waitFor();
  assertStringIncludes(await page.innerText("[data-next]"), "level 6");
  const [logo, board, header, rungs] = await Promise.all(
    [".site-name svg", "[data-board]", ".site-header", ".rungs"].map(async (part) =>
      (await page.locator(part).boundingBox())!
    ),
  );
  assert(Math.abs(logo.x - board.x) < 4 && Math.abs(header.x + header.width - rungs.x - rungs.width) < 20);
});

browserTest(
  "the menu, a question and a result fit a small screen with large, wide text",
  async ({ page }) => {
    await useWideFont(page);
    await useLargeText(page);
    await open(page, "/daily");
    await page.click("[data-more]");
    await assertFits(page);
    await page.keyboard.press("Escape");
    await fromMenu(page, "Solution");
    await assertFits(page);
    await open(page, `${OTTER.path}?replay=${OTTER.win}`);
    await page.waitForSelector("[data-price]");
    await assertFits(page);
    await open(page, OTTER.path);
    await pick(page, OTTER.win);
    await page.waitForSelector("[data-record]");
    await assertFits(page);
  },
  { viewport: { width: 320, height: 568 } },
);
