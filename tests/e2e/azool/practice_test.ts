import { assert, assertEquals, assertMatch } from "@std/assert";
import type { Page } from "playwright-core";
import { parsePosition } from "../../../engine/azool/practice/link.ts";
import { dayPosition } from "../../../engine/azool/practice/stock.ts";
import { analyze } from "../../../engine/azool/review/analysis.ts";
import { assertAccessible, browserTest } from "../../support/browser.ts";
import { useWideFont } from "../../support/layout.ts";
import { clickMove, gameUntil, PHONE, statusOf } from "./support.ts";

const positionAt = (page: Page) => new URL(page.url()).searchParams.get("position")!;

function choicesAt(page: Page) {
  return analyze(parsePosition(positionAt(page)).state).choices.map(({ move }) => move);
}

async function assertInSight(page: Page): Promise<void> {
  for (const part of [".az-status", ".az-supply", ".az-front", ".az-controls"]) {
    const { y, height } = (await page.locator(part).boundingBox())!;
    assert(y >= 0 && y + height <= PHONE.height, `${part} reaches from ${y} to ${y + height}`);
  }
}

for (const colorScheme of ["light", "dark"] as const) {
  browserTest(`a position is missed, solved and left for the next, in ${colorScheme}`, async ({ page }) => {
    await useWideFont(page);
    await page.goto("/azool");
    await page.getByRole("link", { name: "Find the best move" }).click();
    await page.waitForSelector("[data-can-move]");
    const first = positionAt(page), [best, second] = choicesAt(page);
    await assertAccessible(page);
    await clickMove(page, second);
    await page.waitForSelector("[data-practice=wrong] [data-can-move]");
    assertMatch(await statusOf(page), /Try again[^]*The best move is [\d.]+ points better\. It /);
    await assertInSight(page);
    await assertAccessible(page);
    await clickMove(page, best);
    await page.waitForSelector("[data-practice=solved]");
    await assertInSight(page);
    await assertAccessible(page);

    await page.click("[data-next]");
    await page.waitForURL(() => positionAt(page) !== first);
    await page.getByLabel("Your grade is 1, at step 0 of 3").waitFor();
    await clickMove(page, choicesAt(page)[0]);
    await page.getByLabel("Your grade is 1, at step 1 of 3").waitFor();
  }, { colorScheme, viewport: PHONE, reducedMotion: "reduce", serviceWorkers: "block" });
}

browserTest("Today leads to the day's position, whose answer can be asked for", async ({ page }) => {
  await useWideFont(page);
  await page.goto("/today");
  await page.getByRole("link", { name: "Today's Azool position" }).click();
  await page.waitForSelector("[data-can-move]");
  assertEquals(positionAt(page), dayPosition("2026-03-04"));
  await page.dblclick("[data-answer]");
  await page.waitForSelector("[data-practice=told]");
  assertMatch(await statusOf(page), /The answer[^]*Take \d .* It beats the next best by/);
  await assertInSight(page);
}, { startTime: "2026-03-04T12:00:00Z", viewport: PHONE, reducedMotion: "reduce", serviceWorkers: "block" });

browserTest("the mistakes of a reviewed game come back in practice", async ({ page }) => {
  const data = { record: gameUntil(2).record, seats: ["human", "medium"] };
  const { id } = await (await page.request.post("/api/azool/results", { data })).json();
  const kept = page.waitForResponse("**/api/azool/practice/mistakes", { timeout: 180_000 });
  await page.goto(`/azool/games/${id}`);
  await kept;
  await page.goto("/azool/practice");
  assertMatch(await statusOf(page), /from a game of yours/);
  assertEquals(await page.getAttribute("[data-mistakes]", "data-mistakes"), "3");
  await clickMove(page, choicesAt(page)[0]);
  await page.waitForSelector("[data-mistakes='2']");
}, { reducedMotion: "reduce", serviceWorkers: "block" });
