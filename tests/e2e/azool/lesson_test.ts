import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { LESSON } from "../../../browser/azool/lesson.ts";
import { azoolLesson } from "../../../words/en/azool-rules.ts";
import { browserTest } from "../../support/browser.ts";
import { PHONE, statusOf } from "./support.ts";

browserTest("the guided round is played by following its marks, and goes on as a game", async ({ page }) => {
  await page.goto("/azool");
  await page.getByRole("link", { name: "Learn by playing" }).click();
  await page.waitForSelector("[data-can-move]");
  await page.locator("[data-pick]:not([data-wanted])").first().click();
  assertStringIncludes(await statusOf(page), "2 blue from factory 1");
  await page.locator("[data-wanted]").first().click();
  await page.click("[data-target='4']");
  assertStringIncludes(await statusOf(page), "use line 2");
  await page.keyboard.press("Escape");

  for (const [turn, { topic }] of LESSON.entries()) {
    const { pick, place } = azoolLesson.steps[topic];
    if (turn === 2) await page.reload();
    await page.waitForSelector(`[data-can-move][data-moves="${2 * turn}"]`);
    assertStringIncludes(await statusOf(page), pick);
    if (turn === 3) assertEquals(await page.getAttribute(".az-front [data-pending]", "data-pending"), "4");
    await page.locator("[data-wanted]").first().click();
    assertStringIncludes(await statusOf(page), place);
    await page.click("[data-hinted]");
  }
  await page.waitForSelector("[data-can-move]:not([data-guided])");
  assertStringIncludes(await statusOf(page), azoolLesson.end);
  assertMatch(await statusOf(page), /bonuses: 2 a row, 7 a column, 10 for/);
  assertEquals(await page.innerText(".az-front [data-score]"), "4");
  assertMatch(page.url(), /\/azool\/play\/human-easy\/\w+$/);
  await page.reload();
  await page.locator("[data-can-move][data-moves='9'] [data-pick]").first().click();
  await page.locator("[data-legal]").first().click();
  await page.waitForSelector("[data-can-move][data-moves='11']");
}, { viewport: PHONE, reducedMotion: "reduce" });

browserTest("the guided round keeps its place when a language is chosen", async ({ page }) => {
  await page.goto("/azool/learn");
  await page.locator("[data-can-move] [data-wanted]").first().click();
  await page.click("[data-hinted]");
  await page.waitForSelector("[data-can-move][data-moves='2']");
  await page.click(".site-settings");
  await page.click("dialog [name=lang][value=es]");
  await page.waitForSelector("html[lang=es] [data-guided][data-can-move][data-moves='2']");
}, { reducedMotion: "reduce" });
