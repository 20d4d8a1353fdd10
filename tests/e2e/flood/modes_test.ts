import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import type { Page } from "playwright-core";
import { assertAccessible, browserTest } from "../../support/browser.ts";
import { count } from "../../../engine/words.ts";
import { bestGame } from "../../support/flood.ts";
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
} from "./support.ts";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

/** Clicks the button whose name starts with `name`, and returns what that copied. */
async function copied(page: Page, name: string): Promise<string> {
  await page.evaluate("navigator.clipboard.writeText('')");
  await page.getByRole("button", { name: new RegExp(`^${name}`) }).click();
  for (let tries = 0; tries < 300; tries++) {
    const text = await page.evaluate<string>("navigator.clipboard.readText()");
    if (text) return text;
    await page.waitForTimeout(100);
  }
  throw new Error(`${name} copied nothing.`);
}

browserTest("free play takes the player's settings, and shows their average and best", async ({ page }) => {
  await open(page, "/play");
  await page.fill("[name=width]", "");
  await page.locator("[name=width]").pressSequentially("3");
  assertEquals(await moveCount(page), 0);
  await page.fill("[name=height]", "2");
  await page.fill("[name=colors]", "10");
  await page.selectOption("[name=start]", "br");
  await press(page, "New board");
  await page.waitForURL(/\/play\/3x2-10-br\//);
  await ready(page);
  assertEquals(await page.locator("[data-color]").count(), 10);
  const { moves } = bestGame(pathOf(page));
  await pick(page, moves);
  await page.waitForSelector("[data-record]");
  await fromMenu(page, "Retry");
  await pick(page, (await cells(page))!.at(-1) + moves);
  await page.getByText(`is ${count(moves.length, "move")}, and your average is ${moves.length + .5}.`)
    .waitFor();
  assertStringIncludes(await page.innerText("[data-outcome]"), `1 over the target of ${moves.length}`);
  await page.goto("/play");
  assertMatch(pathOf(page), /^\/play\/3x2-10-br\//);
}, PHONE);

browserTest("a board, a challenge and a replay reach a friend", async ({ page, url, newPlayer }) => {
  const link = url + OTTER.path;
  await open(page, OTTER.path);
  await fromMenu(page, "Share");
  assertEquals(await copied(page, "Board"), link);
  await press(page, "Close");
  await pick(page, "5" + OTTER.win);
  await press(page, "Share");
  assertEquals(await copied(page, "Challenge"), `Level 4: can you beat 8 moves?\n${link}?beat=8`);
  assertEquals(await copied(page, "Replay"), `${link}?replay=5${OTTER.win}`);
  assertMatch(await copied(page, "Tatham ID"), new RegExp(`^4x4\\w*:${OTTER.cells},8$`));
  await assertAccessible(page);

  const rival = await newPlayer();
  await rival.addInitScript("navigator.share = async (message) => void (window.sheet = message)");
  await open(rival, `${link}?beat=8`);
  assertStringIncludes(await rival.innerText(".message"), "beat 8 moves");
  await pick(rival, OTTER.win);
  assertStringIncludes(await rival.innerText("[data-outcome]"), "You beat the challenge of 8");
  await press(rival, "Share");
  await rival.getByRole("button", { name: /^Board/ }).click();
  await rival.waitForFunction(() => "sheet" in window);
  assertEquals(await rival.evaluate("sheet"), { url: link });
  await rival.evaluate(
    `navigator.share = () => Promise.reject(new DOMException("Dismissed", "AbortError")); 0`,
  );
  assertEquals(await copied(rival, "Board"), link);

  const viewer = await newPlayer();
  await open(viewer, `${link}?replay=5${OTTER.win}`);
  await viewer.reload();
  assertStringIncludes(await viewer.innerText("[data-price]"), "earns no stars");
  assertEquals(await viewer.evaluate("Object.keys(localStorage).filter((key) => /helped/.test(key))"), []);
  await viewer.getByRole("button", { name: "Play", exact: true }).click();
  await viewer.waitForSelector(`[data-cells="${"5".repeat(16)}"]`);
  await progressAt(viewer, 0);
  await press(viewer, "Play this board");
  assertEquals(pathOf(viewer), OTTER.path);
  await pick(viewer, OTTER.win);
  assert((await viewer.innerText("[data-outcome]")).includes("Assisted"));
}, CLIPBOARD);
