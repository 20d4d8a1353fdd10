import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import type { Page } from "playwright-core";
import { moveCount } from "../../../engine/azool/transcript.ts";
import { resultOf } from "../../../engine/azool/scoring.ts";
import { assertAccessible, browserTest } from "../../support/browser.ts";
import { movesShown, savedGame } from "./support.ts";

/** Waits for the next thing that a player can do. */
async function nextChance(page: Page): Promise<"move" | "skip" | "over"> {
  const chance = await page.waitForFunction(() => {
    const has = (selector: string): boolean => document.querySelector(selector) !== null;
    return has("[data-result]") ? "over" : has("[data-skip]") ? "skip" : has("[data-can-move]") && "move";
  });
  return await chance.jsonValue() as "move" | "skip" | "over";
}

async function totalsShown(page: Page): Promise<number[]> {
  return await Promise.all(
    [0, 1].map(async (seat) => Number(await page.innerText(`[data-total="${seat}"]`))),
  );
}

browserTest(
  "a whole game against a bot by mouse is recorded, and can be stepped through",
  async ({ page }) => {
    await page.goto("/azool");
    await page.getByRole("button", { name: "Start the game" }).click();
    await page.waitForURL(/\/azool\/play\/human-bot1\/\w+$/);
    await page.goto("/azool/play/human-medium/otter");
    let warned = false;
    for (let chance; (chance = await nextChance(page)) !== "over";) {
      warned ||= await page.getByText("Last round", { exact: true }).isVisible();
      // A short scoring may end by itself before the click.
      if (chance === "skip") await page.locator("[data-skip]").click({ timeout: 3000 }).catch(() => {});
      else {
        await page.locator("[data-pick]").first().click();
        await page.locator("[data-legal]").first().click();
      }
    }
    assert(warned, "The last round was announced");
    const { record, state } = await savedGame(page);
    assertEquals(await totalsShown(page), resultOf(state).final);
    assertEquals(
      await page.locator("[data-result] thead th").allTextContents(),
      ["Player", "Before bonuses", "Row bonus", "Column bonus", "Color bonus", "Total points"],
    );
    assertEquals(
      await page.locator(".az-controls > *").allTextContents(),
      ["Undo", "Redo", "Hint", "Share", "Rules", "New"],
    );
    await page.getByText("This game is in your stats.").waitFor();
    const { ratings } = await (await page.request.get("/api/progress")).json();
    await page.getByRole("link", { name: `Your rating is ${ratings.azool.rating}` }).waitFor();
    assertEquals(await page.getByRole("button", { name: "Undo" }).isEnabled(), false);
    await assertAccessible(page);

    await page.reload();
    await page.getByRole("link", { name: "Review" }).click();
    await page.waitForSelector("[data-asking]");
    await page.goBack();
    await page.getByRole("button", { name: "Same bag" }).click();
    await page.waitForSelector("[data-can-move]");
    assert(await movesShown(page) <= 1);

    assertStringIncludes(await (await page.request.get("/api/export")).text(), '"azool"');
    await page.goto("/stats");
    const recorded = page.locator("a[href^='/azool/games/']");
    assertEquals(await recorded.count(), 1);
    // A review that has run to its end tells Stats and the practice.
    const told = ["reviews", "practice/mistakes"].map((path) =>
      page.waitForResponse(`/api/azool/${path}`, { timeout: 240_000 })
    );
    await recorded.click();
    await page.waitForSelector("[data-asking]");
    await page.keyboard.press("Home");
    await page.waitForSelector("[data-moves='0']");
    await page.getByRole("button", { name: "Play", exact: true }).click();
    await page.waitForFunction(() =>
      Number(document.querySelector<HTMLElement>("[data-azool]")!.dataset.moves) >= 2
    );
    await page.getByRole("slider").fill(String(moveCount(record)));
    assertEquals(await totalsShown(page), resultOf(state).final);
    await page.getByRole("button", { name: "Previous move" }).click();
    await page.waitForSelector(`[data-moves="${moveCount(record) - 1}"]`);
    await assertAccessible(page);
    for (const response of await Promise.all(told)) assert(response.ok());
  },
  { reducedMotion: "reduce" },
);

browserTest("a whole game can be played by keyboard alone, and is announced", async ({ page }) => {
  const focused = (selector: string) => page.evaluate((s) => document.activeElement!.matches(s), selector);
  const press = (key: string) => page.keyboard.press(key);
  await page.goto("/azool/play/human-easy/otter");
  await page.waitForSelector("[data-can-move]");
  for (let tabs = 0; !await focused("[data-pick]"); tabs++) {
    assert(tabs < 12, "Tab reaches the tiles");
    await press("Tab");
  }
  await press("ArrowRight");
  const second = await page.getAttribute(":focus", "aria-label");
  assertMatch(second!, /^\d \w+ from factory \d$/);
  await press("Enter");
  await page.waitForSelector("[data-target='0']:focus");
  await press("ArrowUp");
  assertMatch(
    (await page.getAttribute(":focus", "aria-label"))!,
    /^Floor: empty\. Drops \d tiles? on the floor: −\d/,
  );
  await press("Escape");
  await page.waitForSelector(`[aria-label="${second}"][aria-pressed=false]:focus`);

  // A held key picks the tiles, and does not go on to play them.
  const before = await movesShown(page);
  for (let i = 0; i < 4; i++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  assertEquals(await movesShown(page), before);
  await press("5");
  await page.waitForSelector(`[data-can-move][data-moves="${before + 2}"]`);
  assertMatch(
    await page.innerText("[data-announcer]"),
    /You took .* to line 5\.\s+Bot 1 took \d \w+ .*\s+Your turn$/,
  );

  for (let chance; (chance = await nextChance(page)) !== "over";) {
    if (chance === "skip") await press("Escape");
    else {
      await page.waitForSelector("[data-pick]:focus");
      await press("Enter");
      await page.waitForSelector("[data-legal]:focus");
      await press("Enter");
    }
  }
  assert(await focused("[data-result]"));
  assertMatch(
    await page.innerText("[data-announcer]"),
    /With bonuses: \d+ for you, \d+ for Bot 1\.\s+.*(win!|wins|win with Bot 1)$/,
  );
  await press("Tab");
  await press("Enter");
  await page.waitForURL(/human-easy\/(?!otter)\w+$/);
}, { reducedMotion: "reduce" });
