import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { assertAccessible, browserTest } from "../../support/browser.ts";
import {
  cells,
  followHints,
  fromMenu,
  moveCount,
  open,
  OTTER,
  PHONE,
  pick,
  press,
  progressAt,
} from "./support.ts";

browserTest("hints win a dealt board, on the server's target and with no stars", async ({ page }) => {
  await open(page, "/level/9");
  const target = Number(await page.locator("[data-target]:visible").innerText());
  const answer = page.waitForResponse("**/api/results");
  await followHints(page);
  const receipt = await (await answer).json();
  assertEquals([receipt.outcome, receipt.moves, receipt.target, receipt.stars], ["won", target, target, 0]);
  assertStringIncludes(await page.innerText("[data-outcome]"), "Assisted");
});

browserTest(
  "the solution plays step by step, leaves the game as it was, and counts as help",
  async ({ page }) => {
    await open(page, OTTER.path);
    await pick(page, "23");
    await page.evaluate("scrollTo(0, 999)");
    await fromMenu(page, "Solution");
    assertStringIncludes(await page.innerText("[data-price]"), "earns no stars");
    await press(page, "Keep playing");
    assertEquals([await moveCount(page), await page.isVisible("[data-assisted]")], [2, false]);
    await fromMenu(page, "Solution");
    await press(page, "Show the solution");
    assertEquals(await page.innerText("[data-solution]"), "7 moves. No way is shorter.");
    assert((await page.locator("[data-board]").boundingBox())!.y >= 0, "The board is cut off");
    await page.waitForFunction(() =>
      /^(.)\1+$/.test(document.querySelector("[data-board]")!.getAttribute("data-cells")!)
    );
    await assertAccessible(page);
    await press(page, "Previous move");
    assertEquals(await moveCount(page), 6);
    await page.keyboard.press("Escape");
    assertEquals([await cells(page), await page.isVisible("[data-assisted]")], ["3320333110445052", true]);
    await pick(page, OTTER.win.slice(2));
    assertEquals((await progressAt(page, 1)).stars, 0);
  },
  PHONE,
);

browserTest("a typed seed that cannot be won says so, and offers another", async ({ page }) => {
  await open(page, "/level/4/s9");
  assertStringIncludes(await page.innerText("[data-unwinnable]"), "can't be won in 8 moves");
  await press(page, "Deal another");
  await page.waitForURL(/\/level\/4\/\w{7}$/);
});

browserTest(
  "the game plays on, unassisted, when the solver cannot load, and tries it again",
  async ({ page, context }) => {
    await context.route("**/solver.worker*", (route) => route.abort());
    await open(page, OTTER.path);
    await page.click("[data-hint]");
    await page.getByText("The solver didn't load").waitFor();
    await fromMenu(page, "Solution");
    await press(page, "Show the solution");
    await page.locator(".panel").getByText("The solver didn't load").waitFor();
    await press(page, "Close");
    await context.unroute("**/solver.worker*");
    await pick(page, OTTER.win[0]);
    await page.waitForSelector("[data-target]:visible");
    await pick(page, OTTER.win.slice(1));
    await page.waitForSelector('[data-stars="3"]');
  },
  { serviceWorkers: "block" },
);
