import { assertEquals, assertNotEquals } from "@std/assert";
import type { Page } from "playwright-core";
import { assertAccessible, browserTest } from "../../support/browser.ts";
import { pixelAt } from "../../support/layout.ts";
import { fromMenu, moveCount, open, OTTER, pathOf, PHONE, pick } from "../flood/support.ts";
import { choose } from "./support.ts";

const LIGHT = "rgb(247, 242, 231)", DARK = "rgb(28, 29, 43)";

function paper(page: Page): Promise<string> {
  return page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
}

browserTest(
  "settings change both games at once, in every tab, and keep the position",
  async ({ page, context }) => {
    const other = await context.newPage();
    await other.goto("/azool/play/human-human/otter");
    await other.waitForSelector("[data-can-move]");
    await open(page, OTTER.path);
    await pick(page, "2");
    await page.getByRole("link", { name: "Settings" }).click();
    await page.getByRole("dialog").waitFor();
    await assertAccessible(page);
    await page.keyboard.press("4");
    await page.getByRole("button", { name: "Close" }).click();

    await choose(page, "Dark", "Soft");
    assertEquals([await moveCount(page), await paper(page)], [1, DARK]);
    assertEquals(await pixelAt(page.locator('[data-color="4"]'), .17, .5), "#f3d978");
    assertEquals(await pixelAt(page.locator("[data-board]"), .6, .6), "#f3d978");
    await other.waitForSelector('html[data-theme="dark"][data-palette="soft"]');

    // Before any of a page's scripts arrive, and on a page that has none.
    await context.route("**/*.js", (route) => route.abort());
    for (const path of ["/help", "/level/99"]) {
      await page.goto(path);
      assertEquals(await paper(page), DARK, path);
    }
    await context.unrouteAll();
    await page.getByRole("link", { name: "Settings" }).click();
    await page.waitForSelector("html[data-theme] input[name=theme]:checked");
    await page.emulateMedia({ colorScheme: "dark" });
    await page.getByLabel("Light").click();
    assertEquals(await paper(page), LIGHT);
  },
  { ...PHONE, serviceWorkers: "block" },
);

browserTest(
  "symbols are on above six colors, and sounds and vibration wait to be asked for",
  async ({ page }) => {
    await page.addInitScript(`window.cues = [];
    navigator.vibrate = () => cues.push("buzz");
    OscillatorNode.prototype.start = () => cues.push("note");
    OscillatorNode.prototype.stop = () => {}`);
    const symbols = () => page.locator("[data-board] [data-symbols]").count();
    await open(page, "/play/8x8-7-tl/otter");
    assertNotEquals(await symbols(), 0);
    await choose(page, "Never");
    assertEquals(await symbols(), 0);
    await open(page, OTTER.path);
    await choose(page, "Always");
    assertNotEquals(await symbols(), 0);

    await pick(page, "2");
    assertEquals(await page.evaluate("cues"), []);
    await choose(page, "Sounds", "Vibration");
    await page.evaluate("cues.length = 0");
    await pick(page, "3");
    assertEquals(await page.evaluate("cues"), ["note", "buzz"]);
  },
);

browserTest("Back closes the settings on any page, and they leave no step behind", async ({ page }) => {
  const openSettings = async (): Promise<void> => {
    await page.getByRole("link", { name: "Settings" }).click();
    await page.getByRole("dialog").waitFor();
  };
  for (const path of ["/levels", "/azool/play/human-human/otter", OTTER.path]) {
    await page.goto("/help");
    await page.goto(path);
    await openSettings();
    await page.goBack();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    assertEquals(pathOf(page), path);
    await choose(page, "Dark");
    await page.goBack();
    assertEquals(pathOf(page), "/help");
  }

  // Over a panel, they close first.
  await open(page, OTTER.path);
  // As Fresh's own script does.
  await page.evaluate("addEventListener('popstate', ({ state }) => state === null || location.reload())");
  await fromMenu(page, "Read the board as a table");
  await openSettings();
  await page.goBack();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await page.getByRole("table").waitFor();
  await page.goBack();
  await page.getByRole("table").waitFor({ state: "detached" });
  assertEquals(pathOf(page), OTTER.path);
}, PHONE);
