/** Ordinary slips and a bad network, where only a real page can show that nothing is lost. */
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import type { Page } from "playwright-core";
import { assertAccessible, browserTest } from "../../support/browser.ts";
import { bestGame } from "../../support/flood.ts";
import {
  fromMenu,
  MIDDAY,
  moveCount,
  open,
  OTTER,
  pathOf,
  PHONE,
  pick,
  press,
  ready,
  tapAt,
} from "./support.ts";

async function topRightOf(page: Page, selector: string) {
  const box = (await page.locator(selector).boundingBox())!;
  return { x: box.x + box.width * .8, y: box.y + 6 };
}

browserTest(
  "a saved game survives a tap before the scripts, and their failure",
  async ({ page, context }) => {
    const path = "/level/9/a";
    await open(page, path);
    await pick(page, "012340123");
    const held = Promise.withResolvers<void>();
    await context.route("**/*.js", (route) => held.promise.then(() => route.continue()));
    await page.reload({ waitUntil: "commit" });
    await pick(page, "5");
    held.resolve();
    await ready(page);
    assertEquals([pathOf(page), await moveCount(page)], [path, 9]);
    await context.unroute("**/*.js");

    // With no further scripts, a game ends with its result, and a panel says that it is missing.
    await open(page, "/daily");
    await page.waitForSelector("[data-loading]", { state: "detached" });
    const daily = pathOf(page);
    await context.route("**/*.js", (route) => route.abort());
    await pick(page, bestGame(daily).moves);
    await page.waitForSelector("[data-share]");
    await fromMenu(page, "Share this board");
    await page.getByText("didn't load").first().waitFor();
    assert(await page.isVisible("[data-more]"));
    // With none, the forms take over.
    await page.reload();
    await pick(page, "1");
    await page.waitForURL(/moves=1/);
    await context.unroute("**/*.js");
    await open(page, daily);
    await page.waitForSelector('[data-outcome="won"]');
  },
  { ...PHONE, ...MIDDAY, serviceWorkers: "block" },
);

browserTest("a double tap that opens a board leaves it untouched", async ({ page }) => {
  await open(page, OTTER.path);
  await pick(page, OTTER.win);
  await page.waitForSelector("[data-record]");
  for (const [from, link] of [[OTTER.path, "[data-next]"], ["/levels", '[data-level="8"]']]) {
    await page.goto(from);
    await page.waitForSelector(link);
    // A page dates no event before its own start, so the taps are dated well after it, however late that comes.
    const point = await topRightOf(page, link), time = Date.now() / 1000 + 600;
    await tapAt(page, point, time);
    await page.waitForURL((url) => url.pathname !== from);
    await ready(page);
    assert(
      await page.evaluate(({ x, y }) => !!document.elementFromPoint(x, y)!.closest(".stage, .tools"), point),
    );
    await tapAt(page, point, time + .2);
    await pick(page, "1");
    assertEquals([await moveCount(page), await page.isVisible("[data-assisted]")], [1, false], link);
  }
}, { ...PHONE, hasTouch: true, isMobile: true, doubleTapsAcrossPages: true });

browserTest("Back closes a panel, and returns from a new board to the game", async ({ page }) => {
  await page.goto("/help");
  await open(page, OTTER.path);
  await pick(page, "23");
  await fromMenu(page, "Share");
  await page.getByRole("button", { name: /^Board/ }).waitFor();
  await assertAccessible(page);
  await page.goBack();
  await page.waitForSelector("dialog", { state: "detached" });
  assertEquals([pathOf(page), await moveCount(page)], [OTTER.path, 2]);

  // A reload closes the menu, and leaves no step behind either.
  await page.click("[data-more]");
  await page.reload();
  await page.waitForFunction(() => !history.state?.overlay);
  await ready(page);

  // Neither a closed panel nor the menu leaves a step behind in the history.
  await fromMenu(page, "Solution");
  await press(page, "Keep playing");
  await fromMenu(page, "New board");
  await page.waitForURL((url) => url.pathname !== OTTER.path);
  await page.goBack();
  await ready(page);
  assertEquals([pathOf(page), await moveCount(page)], [OTTER.path, 2]);
  await page.goBack();
  assertEquals(pathOf(page), "/help");
  await page.goto("/");
  assertEquals(pathOf(page), OTTER.path);
}, PHONE);

browserTest("a game that is past winning says so when helped, and offers the way back", async ({ page }) => {
  await open(page, "/level/6/otter");
  await pick(page, "0000000");
  await page.click("[data-hint]");
  assertStringIncludes(await page.innerText("[data-dead-end]"), "This can't be won within par from here");
  await assertAccessible(page);
  await press(page, "Back to move 2");
  assertEquals([await moveCount(page), await page.isVisible("[data-assisted]")], [2, true]);

  await pick(page, "0".repeat(10));
  await press(page, "Review");
  await page.getByRole("slider").fill("6");
  await press(page, "Play from here");
  await press(page, "Back to move 2");
  await page.click("[data-hint]");
  await page.waitForSelector("[data-hinted]");
}, PHONE);

browserTest("Retry brings the start cell back on a short screen", async ({ page }) => {
  await open(page, OTTER.path);
  await pick(page, OTTER.loss);
  await page.waitForFunction(() => scrollY > 0);
  await press(page, "Retry");
  assert((await page.locator("[data-board]").boundingBox())!.y >= 0);
}, { viewport: { width: 360, height: 365 } });
