import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import type { Page } from "playwright-core";
import { assertAccessible, browserTest } from "../../support/browser.ts";
import { until } from "../../support/device.ts";
import { useWideFont } from "../../support/layout.ts";
import { gameUntil, openGame, PHONE } from "./support.ts";

const SCREENS = [[320, 568], [568, 320], [375, 553], [360, 700], [390, 664], [844, 390], [1280, 720], [
  1366,
  650,
]];
const LONG_NAMES = ["Wolfeschlegelsteinhausenbergerdorff the Elder", "李小龍", "مريم", "W".repeat(100)];

/** The selectors that are not wholly on the screen. */
function cutOff(page: Page, selectors: string[]): Promise<string[]> {
  return page.evaluate((selectors) =>
    selectors.filter((selector) => {
      const { left, top, right, bottom } = document.querySelector(selector)!.getBoundingClientRect();
      return left < 0 || top + scrollY < 0 || right > innerWidth || bottom + scrollY > innerHeight;
    }).concat(document.documentElement.scrollWidth > innerWidth ? ["the page's width"] : []), selectors);
}

browserTest("four players fit a phone, with the factories and the own board together", async ({ page }) => {
  await useWideFont(page);
  await openGame(page, gameUntil(4, (state) => state.round === 3 && state.center.length > 6), LONG_NAMES);
  const seats = [0, 1, 2, 3].map((seat) => `[data-seat="${seat}"]`);
  assertEquals(await cutOff(page, [".az-status", ".az-supply", ...seats]), []);
  assert((await page.locator("[data-pick]").first().boundingBox())!.width >= 24);
  const places = await page.locator(".az-others .az-line .az-spot:visible").evaluateAll((spots) =>
    spots.map((spot) => spot.getBoundingClientRect().width)
  );
  assertEquals(places.length, 3 * 15, "Every place of the rivals' pattern lines is drawn");
  assert(Math.min(...places) >= 15, `A rival's tile is ${Math.min(...places)} px wide`);

  const own = await page.getAttribute(".az-front .az-seat", "data-seat");
  await page.getByRole("button", { name: "Enlarge board" }).first().click();
  await page.waitForSelector(`.az-others [data-seat="${own}"]`);
  await page.locator("[data-pick]").first().click();
  await page.waitForSelector(`.az-front [data-seat="${own}"] [data-legal]`);

  for (const seats of ["human-human", "human-human-human", "human-human-human-human"]) {
    await page.goto(`/azool/play/${seats}/otter`);
    for (const [width, height] of SCREENS) {
      await page.setViewportSize({ width, height });
      assertEquals(
        await cutOff(page, [".az-status", ".az-supply", ".az-front"]),
        [],
        `${seats} at ${width}x${height}`,
      );
    }
  }

  await openGame(page, gameUntil(4));
  await page.waitForSelector("[data-result]");
  const [others, front] = await Promise.all(
    [".az-others", ".az-front"].map((part) => page.locator(part).boundingBox()),
  );
  assertEquals(
    Math.round(front!.y - others!.y - others!.height),
    10,
    "The boards stay together beside the result",
  );

  await page.setViewportSize(PHONE);
  await page.goto("/azool#online");
  const choice = (await page.locator("#online select").first().boundingBox())!;
  assert(choice.width >= 140, "A seat's longest choice fits its field");
}, { viewport: PHONE });

for (const colorScheme of ["light", "dark"] as const) {
  browserTest(`Azool's pages pass axe and do not shift, in ${colorScheme}`, async ({ page }) => {
    const shift = () =>
      page.evaluate(() => {
        const observer = new PerformanceObserver(() => {});
        observer.observe({ type: "layout-shift", buffered: true });
        return observer.takeRecords().reduce((sum, entry) => sum + entry.toJSON().value, 0);
      });
    await openGame(page, gameUntil(4, (state) => state.round === 5 && state.center.length > 6), LONG_NAMES);
    await page.waitForSelector("[data-can-move]");
    assertEquals(await shift(), 0, "a resumed game");
    await page.locator("[data-pick]").last().click();
    await assertAccessible(page);
    await openGame(page, gameUntil(4), LONG_NAMES);
    await page.waitForSelector("[data-result]");
    await assertAccessible(page);
    assertEquals(await cutOff(page, ["[data-result]"]), []);
    assertEquals(await shift(), 0, "a finished game");
    for (
      const [path, ready] of [
        ["/azool", "[data-saved][data-ready]"],
        ["/azool/play/human-human/otter", "[data-can-move]"],
        ["/azool/learn", "[data-can-move]"],
        ["/azool/practice", "[data-can-move]"],
        ["/azool/rules", "text=Michael Kiesling"],
      ]
    ) {
      await page.goto(path);
      await page.waitForSelector(ready);
      await assertAccessible(page);
      assertEquals(await shift(), 0, path);
    }
  }, { colorScheme, viewport: PHONE, reducedMotion: "reduce" });
}

browserTest("with the server gone, a game can be set up, played and resumed", async ({ page, server }) => {
  await page.goto("/azool");
  await until(() =>
    page.evaluate(async () =>
      navigator.serviceWorker.controller !== null &&
      !!await caches.match("/azool/offline", { ignoreVary: true })
    )
  );
  await server.stop();

  await page.goto("/azool/play/human-genius/otter");
  assertStringIncludes(await page.getByRole("alert").innerText(), "human, easy, medium or hard");
  await page.goto("/azool/practice");
  await page.getByText("Practice needs a connection.").waitFor();
  await page.goto("/azool");
  await page.getByRole("link", { name: "Online", exact: true }).click();
  await page.getByText("Online tables need a connection.").waitFor();
  await page.getByRole("link", { name: "At this device" }).click();
  await assertAccessible(page);
  await page.getByLabel("Name in seat 1").fill("Ann");
  await page.getByLabel("Seat 2", { exact: true }).selectOption("bot10");
  await page.getByRole("button", { name: "Start the game" }).click();
  await page.waitForURL(/\/azool\/play\/human-bot10\/\w+\?name1=Ann$/);
  await page.waitForSelector("[data-can-move]");
  await page.locator("[data-pick]").first().click();
  await page.locator("[data-legal]").first().click();
  const answered = "[data-can-move]:is([data-moves='2'], [data-moves='3'])";
  await page.waitForSelector(answered);
  await page.reload();
  await page.waitForSelector(answered);
  assertEquals(await page.locator("a[href^='/azool/review'], .az-mark").count(), 0);
  await page.getByRole("link", { name: "Study this position" }).click();
  await page.waitForSelector("[data-review] [data-choice]");
  await page.goBack();
  assertEquals(await page.textContent(".az-mark"), "Assisted");

  await page.goto("/azool/learn");
  await page.locator("[data-can-move] [data-wanted]").first().click();
  await page.click("[data-hinted]");
  await page.reload();
  await page.waitForSelector("[data-guided][data-can-move][data-moves='2']");
  await assertAccessible(page);
}, { reducedMotion: "reduce" });

browserTest("a ladder page loads none of Azool's code", async ({ page }) => {
  // Read by address, since the page may still be loading a script when it is closed.
  const urls: string[] = [];
  page.on("request", (request) => request.url().endsWith(".js") && urls.push(request.url()));
  await page.goto("/level/4/otter");
  await page.waitForSelector("[data-board][data-ready]");
  const code = (await Promise.all(urls.map(async (url) => (await page.request.get(url)).text()))).join();
  assertStringIncludes(code, "data-board");
  assert(!/factories|az-tile/.test(code));
}, { serviceWorkers: "block" });
