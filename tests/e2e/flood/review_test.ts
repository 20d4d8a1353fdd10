import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { assertAccessible, browserTest } from "../../support/browser.ts";
import { bestGame } from "../../support/flood.ts";
import { assertFits, useLargeText, useWideFont } from "../../support/layout.ts";
import { cells, moveCount, open, OTTER, PHONE, pick, press, progressAt } from "./support.ts";

browserTest("the review finds each lost move, and play can go on from there", async ({ page }) => {
  await open(page, OTTER.path);
  await pick(page, "23331042");
  await page.waitForSelector('[data-outcome="lost"]');
  await press(page, "Review");
  assertMatch(await page.innerText('[data-review="done"]'), /2 moves lost.*The shortest way takes 7/);
  assertEquals(await page.locator("[data-better]").count(), 2);
  const guesses = (await page.locator(".slip-guesses").boundingBox())!;
  assert(
    guesses.y + guesses.height < (await page.locator(".site-header").boundingBox())!.y,
    "It opens on its question",
  );
  assertEquals(await cells(page), "3320333110445052");
  assertStringIncludes(await page.innerText("[data-review]"), "Move 3, Blue, cost a move.");
  await page.getByRole("button", { name: "Show me" }).dblclick();
  assertMatch(await page.innerText("[data-reason]"), /^(Red|Yellow) was better\. Blue captured nothing\.$/);

  await page.focus("[data-board]");
  const keys = { ArrowRight: 3, j: 4, k: 3, ArrowDown: 8, ArrowLeft: 7, Home: 0, End: 8, ArrowUp: 0 };
  for (const [key, step] of Object.entries(keys)) {
    await page.keyboard.press(key);
    assertEquals(await moveCount(page), step, key);
  }
  await press(page, "Next mistake");
  await press(page, "Play from here");
  assertEquals(await page.locator("[data-effect]").count(), 0);
  await pick(page, OTTER.win.slice(2));
  const { level, stars } = await progressAt(page, 2);
  assertEquals([level, stars], [5, 0]);

  await open(page, `${OTTER.path}?replay=${OTTER.win}&review=1`);
  assertStringIncludes(await page.innerText('[data-review="done"]'), "No move lost");
}, PHONE);

browserTest(
  "the player finds a better move, sees both on the board, and plays the line on",
  async ({ page }) => {
    await useWideFont(page);
    // After two moves, Red and Yellow are equally good. Black was played, and Green is no better.
    for (const [key, name] of [["2", "Red"], ["5", "Yellow"]]) {
      await open(page, `${OTTER.path}?replay=23010425&review=1`);
      if (name === "Red") await press(page, "Show the review");
      await page.waitForSelector('[data-review="done"]');
      await page.click('[data-guess="2"]');
      await page.getByText("Green is no better.").waitFor();
      assertEquals(await page.locator("[data-effect]").count(), 1);
      await assertAccessible(page);
      await page.keyboard.press(key);
      assertMatch(await page.innerText("[data-reason]"), new RegExp(`^Yes! ${name} was better\\. \\w`));
      assertEquals([await page.locator("[data-effect]").count(), await moveCount(page)], [2, 2]);
    }
    const [board, reason] = await Promise.all(
      ["[data-board]", "[data-reason]"].map((part) => page.locator(part).boundingBox()),
    );
    assert(
      board!.y >= 0 && board!.y + board!.height < reason!.y && reason!.y + reason!.height < 640 - 44,
      "Both must be in view",
    );
    await assertAccessible(page);

    await press(page, "Watch the rest");
    assertMatch((await page.getAttribute("[data-best-line]", "data-best-line"))!, /^234\d{4}$/);
    await page.waitForSelector('[data-moves]:text-is("7")');
    await press(page, "Back to the review");
    assertStringIncludes(await page.innerText("[data-reason]"), "Yellow was better");

    await page.setViewportSize({ width: 320, height: 568 });
    await useLargeText(page);
    await assertFits(page);
  },
  PHONE,
);

browserTest("a game on target is not blamed when the review finds a shorter line", async ({ page }) => {
  const { board, moves } = bestGame("/level/24/bmdzssp");
  await open(page, `${board}?replay=${moves}&review=1`);
  await press(page, "Show the review");
  assertMatch(await page.innerText('[data-review="done"]'), /^Right on target\. We looked harder/);
  await press(page, "Next shortcut");
  assertStringIncludes(await page.innerText("[data-review]"), "missed a shortcut");
});

browserTest(
  "every costly move can be reached, though the chart has no room to mark them all",
  async ({ page }) => {
    await open(page, `/play/4x4-6-tl/a?replay=${"0".repeat(20)}&review=1`);
    await press(page, "Show the review");
    const lost = parseInt(await page.innerText('[data-review="done"] b'));
    assert(await page.locator("[data-marker]").count() < lost);
    const reached = new Set<number>();
    for (let i = 0; i < lost; i++) {
      await page.getByRole("button", { name: "Next mistake" }).press("Enter");
      reached.add(await moveCount(page));
    }
    assertEquals(reached.size, lost);
  },
);
