import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import type { Page } from "playwright-core";
import { browserTest } from "../../support/browser.ts";
import { useWideFont } from "../../support/layout.ts";
import { choose } from "../site/support.ts";
import {
  cells,
  fromMenu,
  moveCount,
  open,
  OTTER,
  pathOf,
  PHONE,
  pick,
  press,
  progressAt,
  ready,
  tapAt,
} from "./support.ts";

async function middleOf(page: Page, x: number, y: number): Promise<[number, number]> {
  const box = (await page.locator("[data-board]").boundingBox())!;
  return [box.x + (x + .5) * box.width / 4, box.y + (y + .5) * box.height / 4];
}

async function doubleTap(page: Page, x: number, y: number, slip = 0): Promise<void> {
  const now = Date.now() / 1000;
  await tapAt(page, { x, y }, now);
  await tapAt(page, { x: x + slip, y }, now + .15);
}

browserTest("a win on the last move is recorded, and leads on to the next level", async ({ page }) => {
  await open(page, `${OTTER.path.toUpperCase()}.?utm_source=chat`);
  assertEquals([pathOf(page), await cells(page), await page.textContent("[data-par]")], [
    OTTER.path,
    OTTER.cells,
    "8",
  ]);
  assertStringIncludes(await page.innerText(".message"), "The first level! Make the whole board one color");
  await pick(page, "5");
  assertStringIncludes(await page.innerText(".message"), "Cyan captured nothing");
  await pick(page, OTTER.win);
  await page.waitForSelector('[data-outcome="won"] [data-stars="2"]');
  assertEquals([await cells(page), await page.isVisible("[data-board]")], ["5".repeat(16), true]);
  assertEquals((await progressAt(page, 1)).level, 5);
  await page.click("[data-next]");
  await page.waitForURL(/\/level\/5\/\w+$/);
  assertEquals(await page.innerText(".message"), "Make the whole board one color, in 10 moves or fewer.");
  await page.goto("/levels");
  assertStringIncludes(await page.innerText('[data-level="4"][data-won]'), "best 8");
}, PHONE);

browserTest("a loss comes at par, ends undo, and can be retried and won", async ({ page }) => {
  await open(page, OTTER.path);
  await pick(page, OTTER.loss.slice(0, 7));
  assertEquals(await page.isVisible("[data-outcome]"), false);
  await pick(page, OTTER.loss[7]);
  await page.waitForSelector('[data-outcome="lost"]');
  await page.keyboard.press("z");
  await page.keyboard.press("3");
  assertEquals([await moveCount(page), await page.isDisabled("[data-undo]")], [8, true]);
  assertEquals((await progressAt(page, 1)).level, 4);
  await page.reload();
  await page.waitForSelector('[data-outcome="lost"]');
  assertEquals(await page.getAttribute("[data-next]", "href"), "/level/4");
  await page.getByRole("link", { name: "Retry" }).dblclick();
  assertEquals([await cells(page), await page.locator(".panel").count()], [OTTER.cells, 0]);
  await pick(page, OTTER.win);
  const { level, stars } = await progressAt(page, 2);
  assertEquals([level, stars], [5, 3]);
});

browserTest("undo, redo, reload, Back, rotation and settings keep the position", async ({ page }) => {
  await open(page, OTTER.path);
  await pick(page, "231");
  await page.click("[data-undo]");
  const position = await cells(page);
  assertEquals(position, "3320333110445052");
  await choose(page, "Always");
  await page.setViewportSize({ width: 640, height: 360 });
  for (
    const comeBack of [
      () => page.reload(),
      () => page.goto("/"),
      () => page.goto("/help").then(() => page.goBack()),
    ]
  ) {
    await comeBack();
    await ready(page);
    assertEquals([pathOf(page), await cells(page)], [OTTER.path, position]);
  }
  assert(await page.locator("[data-board] path[fill]").count() > 0);
  await page.click("[data-redo]");
  assertEquals([await moveCount(page), await page.isDisabled("[data-redo]")], [3, true]);
  await fromMenu(page, "Restart");
  assertEquals(await cells(page), OTTER.cells);
  await fromMenu(page, "New board");
  await page.waitForURL((url) => url.pathname !== OTTER.path);
  await ready(page);
  const dealt = pathOf(page);
  await pick(page, "1");
  await open(page, "/");
  assertEquals(pathOf(page), dealt);

  await open(page, `${OTTER.path}?moves=23`);
  await page.reload();
  await ready(page);
  assertEquals([pathOf(page), await cells(page)], [`${OTTER.path}?moves=23`, position]);
  await press(page, "Back to your own game");
  assertEquals([pathOf(page), await cells(page)], [OTTER.path, OTTER.cells]);

  // A tab follows the game as another plays it.
  const later = await page.context().newPage();
  await open(later, OTTER.path);
  await pick(later, "231");
  await page.waitForSelector('[data-cells="1120111110445052"]');
}, PHONE);

browserTest(
  "any cell picks its color; a double click, double tap or held key is one move",
  async ({ page, newPlayer }) => {
    await open(page, OTTER.path);
    await page.mouse.move(...await middleOf(page, 3, 3));
    // Green would capture one cell, in the second row and column.
    const board = (await page.locator("[data-board]").boundingBox())!;
    const preview = (await page.locator(".preview path").first().boundingBox())!;
    const inCells = [preview.x - board.x, preview.y - board.y, preview.width, preview.height];
    assertEquals(inCells.map((length) => Math.round(4 * length / board.width)), [1, 1, 1, 1]);
    await page.mouse.dblclick(...await middleOf(page, 3, 3));
    assertEquals([await cells(page), await moveCount(page)], ["2320223110445052", 1]);
    await page.dblclick('[data-color="3"]');
    assertEquals(await moveCount(page), 2);
    for (const key of ["2", "Enter"]) {
      for (let i = 0; i < 4; i++) await page.keyboard.down(key);
      await page.keyboard.up(key);
    }
    assertEquals(await moveCount(page), 4);
    await choose(page, "Shortcut keys");
    await page.keyboard.press("1");
    await page.keyboard.press("Control+z");
    assertEquals(await moveCount(page), 3);

    const phone = await newPlayer({ ...PHONE, hasTouch: true, isMobile: true });
    await open(phone, OTTER.path);
    // The finger slips from a green cell onto the cyan one beside it.
    const [x, y] = await middleOf(phone, 2.5, 3);
    await doubleTap(phone, x + 3, y, -6);
    await phone.tap('[data-color="3"]');
    await phone.waitForSelector('[data-cells="3320333110445052"]');
    assertEquals(await moveCount(phone), 2);

    // On a short screen, the last move scrolls the result's buttons to where the color was.
    await phone.setViewportSize({ width: 360, height: 365 });
    for (const color of OTTER.win.slice(2, -1)) await phone.keyboard.press(String(Number(color) + 1));
    const last = (await phone.locator('[data-color="5"]').boundingBox())!;
    await doubleTap(phone, last.x + 9, last.y + last.height / 2);
    await phone.waitForSelector("[data-record]", { state: "attached" });
    assertEquals([await moveCount(phone), await phone.locator(".panel").count()], [7, 0]);
  },
);

browserTest("without JavaScript the forms play a whole game, which is recorded", async ({ page }) => {
  await page.goto(OTTER.path);
  await pick(page, "0");
  await page.click("[data-undo]");
  await pick(page, OTTER.win);
  await page.waitForSelector('[data-outcome="won"]');
  assertEquals((await progressAt(page, 1)).level, 5);
  await page.click("[data-next]");
  await page.waitForURL(/\/level\/5\//);
  await page.goBack();
  await page.waitForSelector('[data-stars="3"]');
  await page.goto("/");
  assertStringIncludes(await page.innerText(".message"), "Pick a color with the buttons below.");
  await pick(page, "000");
  await page.goto("/");
  assertEquals(await moveCount(page), 3);
  await fromMenu(page, "Restart");
  await pick(page, "0".repeat(10));
  await page.waitForSelector('[data-outcome="lost"]');
  assertEquals((await progressAt(page, 2)).level, 5);
}, { javaScriptEnabled: false });

browserTest(
  "results that fail to post are told, kept by two tabs, and sent later once, unless all is deleted",
  async ({ page, context }) => {
    await context.route(
      "**/api/results",
      (route) => route.fulfill({ status: 200, body: "<h1>Hotel Wi-Fi</h1>" }),
    );
    const other = await context.newPage();
    await open(page, OTTER.path);
    await open(other, "/board/2x2-2-tl/0111");
    await pick(other, "1");
    await pick(page, OTTER.win);
    assertStringIncludes(await page.innerText("[data-unsent]"), "will be sent again");
    await other.waitForSelector("[data-unsent]");
    await other.close();
    await page.click("[data-next]");
    await page.waitForURL(/\/level\/5\//);
    await context.unroute("**/api/results");
    assertEquals((await progressAt(page, 2)).level, 5);
    await page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.includes("outbox")));

    await page.route("**/api/results", (route) => route.abort());
    await open(page, "/board/2x2-2-tl/1000");
    await pick(page, "0");
    await page.waitForSelector("[data-unsent]");
    const stats = await context.newPage();
    await stats.route("**/api/results", (route) => route.abort());
    await stats.goto("/stats");
    await stats.waitForSelector("button:text('Restore a file'):enabled");
    await stats.getByText("Delete everything", { exact: true }).click();
    await press(stats, "Yes, delete everything");
    await stats.waitForURL(/done=deleted/);
    await page.unroute("**/api/results");
    await page.evaluate("dispatchEvent(new Event('online'))");
    await page.waitForSelector("[data-outcome]", { state: "detached" });
    await progressAt(page, 0);
  },
  { serviceWorkers: "block" },
);

browserTest("a game is played and recorded where storage is blocked", async ({ page }) => {
  await page.addInitScript(
    `Object.defineProperty(window, "localStorage", { get() { throw new Error("Blocked") } })`,
  );
  await open(page, OTTER.path);
  await pick(page, OTTER.win);
  assertEquals((await progressAt(page, 1)).level, 5);
});

browserTest("what format version 1 left in the browser still opens", async ({ page }) => {
  await page.goto("/healthz");
  const stored = await Deno.readTextFile(new URL("../../fixtures/browser-storage-v1.json", import.meta.url));
  await page.evaluate((stored) => {
    for (const [key, value] of Object.entries(JSON.parse(stored))) localStorage[key] = JSON.stringify(value);
  }, stored);
  await open(page, OTTER.path);
  assertEquals([await moveCount(page), await page.locator("[data-board] path[fill]").count() > 0], [2, true]);
  await page.click("[data-redo]");
  await pick(page, OTTER.win.slice(3));
  assertMatch(await page.innerText("[data-outcome]"), /beat the challenge of 9.*Assisted/);
  await progressAt(page, 2);
});

browserTest("the board and its colors fit together on the smallest phones", async ({ page }) => {
  await useWideFont(page);
  for (const [width, height] of [[320, 568], [568, 320]]) {
    await page.setViewportSize({ width, height });
    for (
      const path of [
        "/level/4/a",
        "/level/24/a",
        "/play/40x2-10-c/a",
        "/play/2x40-10-c/a",
        "/play/40x40-7-c/a",
      ]
    ) {
      await open(page, path);
      if (path.startsWith("/level")) await page.waitForSelector(".pointer");
      const boxes = await page.$$eval(
        "[data-board], [data-color]",
        (all) => all.map((one) => one.getBoundingClientRect().toJSON()),
      );
      for (const box of boxes) {
        assert(
          box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height,
          `${path} at ${width}`,
        );
      }
      assert(
        boxes.slice(1).every((box) => box.width >= 32 && box.height >= 44),
        `${path} at ${width} has small buttons`,
      );
      assertEquals(await page.evaluate("document.documentElement.scrollWidth"), width, path);
    }
  }
});
