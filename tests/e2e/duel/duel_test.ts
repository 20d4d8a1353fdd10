import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import type { Page } from "playwright-core";
import { seededCells } from "../../../engine/duel/board.ts";
import { chooseMove } from "../../../engine/duel/bots.ts";
import { isOver, legalMoves, play, type Position, replay, startPosition } from "../../../engine/duel/game.ts";
import { decidingMove, reviewGame } from "../../../engine/duel/review.ts";
import { fairSeed, STOCK_SIZE } from "../../../engine/duel/stock.ts";
import { assertAccessible, browserTest } from "../../support/browser.ts";
import { DRAWN, SEED, WON } from "../../support/duel.ts";
import { assertFits, useLargeText, useWideFont } from "../../support/layout.ts";
import { kept } from "../flood/support.ts";

const PHONE = { viewport: { width: 320, height: 568 }, reducedMotion: "reduce" } as const;

const turnAt = (page: Page, moves: number) => page.waitForSelector(`[data-moves="${moves}"] [data-can-move]`);
const scoresOn = async (page: Page) => (await page.locator("[data-score]").allTextContents()).map(Number);

async function assertSound(page: Page) {
  await assertFits(page);
  await assertAccessible(page);
}

/** Plays by the keys as `bot1` would, against `bot3`, to the end. */
async function loseFrom(page: Page, position: Position) {
  while (!isOver(position)) {
    const color = chooseMove(position, position.turn === 0 ? "bot1" : "bot3");
    if (position.turn === 0) {
      await turnAt(page, position.moves.length);
      await page.keyboard.press(`${color + 1}`);
    }
    position = play(position, color);
  }
  return position;
}

browserTest("a game against a bot is taught, resumed, recorded and reviewed, and Duel works offline", async (
  { page, server },
) => {
  for (const path of ["/duel", "/duel/rules", `/duel/play/human-bot3/${SEED}`]) {
    await page.goto(path);
    await assertSound(page);
  }
  let position = startPosition(seededCells(SEED));
  await page.waitForSelector('[data-lesson="0"]');
  const { y, height } = (await page.locator(".colors").boundingBox())!;
  assert(y + height <= (await page.locator(".site-nav").boundingBox())!.y, "The colors are in sight");
  await page.keyboard.press(`${position.colors[1] + 1}`);
  await page.getByText("is locked: it is your rival’s color").waitFor();

  const first = Number(await page.getAttribute("[data-pointed]", "data-color"));
  await page.dblclick("[data-pointed]");
  position = play(position, first);
  position = play(position, chooseMove(position, "bot3"));
  await turnAt(page, 2);
  await page.goto("/today");
  await page.getByRole("link", { name: /Duel The score is/ }).click();
  await turnAt(page, 2);
  assertEquals(await scoresOn(page), [...position.scores]);

  const end = await loseFrom(page, position);
  await page.waitForSelector('[data-outcome="lost"] [data-receipt="sent"]');
  assertEquals(await scoresOn(page), [...end.scores]);
  assertEquals(await page.getAttribute("[data-rematch]", "href"), "/duel/play/bot3-human");
  await assertSound(page);

  await page.click("[data-review-link]");
  const steps = reviewGame(end.cells, end.moves), deciding = decidingMove(steps)!, { best } = steps[deciding];
  assertEquals(await page.innerText("[data-review]"), `You gave the game away at move ${deciding + 1}.`);
  await assertSound(page);
  const worse = legalMoves(replay(end.cells, end.moves.slice(0, deciding)))
    .find((color) => !best.includes(color) && color !== Number(end.moves[deciding]))!;
  await page.click(`[data-guess="${worse}"]`);
  await page.getByText("Try another").waitFor();
  await page.keyboard.press(`${best[0] + 1}`);
  assertStringIncludes(await page.innerText("[data-better]"), "Yes!");
  assertEquals(await page.locator('[data-board] [data-effect="better"]').count(), 1);
  await page.waitForSelector("[data-dashed]");
  assertEquals(await page.locator("[data-board] .preview").count(), 1);
  await assertSound(page);
  // The focus has gone to "Watch the rest".
  await page.keyboard.press("Enter");
  const line = replay(end.cells, (await page.getAttribute("[data-best-line]", "data-best-line"))!);
  assertEquals(line.scores[0] - line.scores[1], steps[deciding].margin);
  await assertSound(page);

  await page.getByRole("button", { name: "Back to the review" }).click();
  await page.getByRole("button", { name: "Play from here" }).click();
  await turnAt(page, deciding);
  await page.keyboard.press(`${best[0] + 1}`);
  await turnAt(page, deciding + 2);
  await assertSound(page);
  await page.getByRole("button", { name: "Back to the review" }).click();
  await page.waitForSelector("[data-better]");

  await kept(page, "/duel/offline");
  await server.kill();
  await page.goto("/duel/play/bot1-human");
  await turnAt(page, 1);
  assertMatch(page.url(), /\/duel\/play\/bot1-human\/\d+$/);
  await page.goto("/duel/review/1");
  assertStringIncludes(await page.innerText("[data-unfair]"), "whoever starts wins by 2 cells");
}, PHONE);

browserTest("two people play at a table, each from the bottom, and swap seats in a rematch", async (
  { page: ana, newPlayer },
) => {
  await ana.goto("/duel");
  await ana.getByLabel("Your name").fill("Ana");
  await ana.click("[data-open-online]");
  await ana.waitForSelector('[data-table="waiting"]');
  await assertSound(ana);
  const ben = await newPlayer({ colorScheme: "dark" }), pages = [ana, ben];
  await ben.goto(ana.url());
  await ben.getByLabel("Your name").fill("Ben");
  await ben.getByRole("button", { name: "Take a seat" }).click();
  await turnAt(ana, 0);
  const cells = (await ana.getAttribute("[data-board]", "data-cells"))!;
  assertEquals(await ben.getAttribute("[data-board]", "data-cells"), [...cells].reverse().join(""));
  await assertSound(ana);
  await ben.getByRole("button", { name: "React" }).click();
  await assertSound(ben);
  await ben.getByRole("button", { name: "Nice move!" }).click();
  await ana.waitForSelector('[data-seat="1"] [data-reaction="nice"]');
  await assertSound(ana);

  let position = startPosition(cells);
  while (!isOver(position)) {
    const page = pages[position.turn], color = chooseMove(position, "bot2");
    await turnAt(page, position.moves.length);
    await page.keyboard.press(`${color + 1}`);
    position = play(position, color);
  }
  for (const page of pages) await page.waitForSelector("[data-outcome]");
  assertEquals([await scoresOn(ana), await scoresOn(ben)], [
    [...position.scores],
    position.scores.toReversed(),
  ]);
  await assertSound(ben);

  await ben.click("[data-rematch]");
  await turnAt(ben, 0);
}, { ...PHONE, serviceWorkers: "block" });

browserTest("two people pass one device, with large text in the dark", async ({ page, context }) => {
  await useWideFont(page);
  await useLargeText(page);
  await page.goto("/duel");
  await assertSound(page);
  await page.getByLabel("Name of player 1").fill("W".repeat(24));
  await page.getByRole("button", { name: "Start the game" }).click();
  await turnAt(page, 0);
  await assertSound(page);

  await page.goto(`/duel/play/human-human/${SEED}?name2=Ben`);
  const other = await context.newPage();
  await other.goto(page.url());
  const hints = ["bottom left", "top right", "always locked", "One more such move ends the game"];
  for (const [index, color] of [...DRAWN].entries()) {
    await turnAt(page, index);
    assertStringIncludes(await page.innerText(".message"), hints[index]);
    await page.click(`[data-color="${color}"]`);
  }
  await page.waitForSelector('[data-outcome="drawn"]');
  await other.waitForSelector('[data-outcome="drawn"]');
  await page.reload();
  await page.waitForSelector('[data-outcome="drawn"]');
  await assertSound(page);
  const questions: string[] = [];
  page.once("dialog", (dialog) => questions.push(dialog.message()) && dialog.dismiss());
  await page.getByRole("button", { name: "Restart" }).click();
  assertEquals(questions, ["Start this board again?"]);
  await page.getByRole("button", { name: "Ben" }).click();
  await page.waitForSelector('[data-receipt="sent"]');
  assertEquals((await (await page.request.get("/api/export")).json()).games[0].seat, 1);

  // The second seat reads its own score first, as on the cards.
  await page.goto(`/duel/review/${SEED}?moves=${WON}&you=1`);
  await page.waitForSelector("[data-review]");
  await assertSound(page);
  await page.keyboard.press("End");
  await page.keyboard.press("ArrowLeft");
  await page.getByRole("button", { name: "Watch the rest" }).click();
  assertStringIncludes(await page.innerText("[data-best-line]"), "ends 21–35");
}, { ...PHONE, colorScheme: "dark", serviceWorkers: "block" });

browserTest("a new deal never opens a saved game, online or offline", async ({ page, server }) => {
  const path = "/duel/play/human-human";
  // Four boards in five are taken, so that most first deals meet one.
  const taken = Array.from({ length: STOCK_SIZE }, (_, index) => fairSeed(index)).filter((_, i) => i % 5);
  await page.goto("/duel");
  await kept(page, "/duel/offline");
  await page.evaluate((seeds) => {
    for (const seed of seeds) {
      const value = { setup: { seats: ["human", "human"], names: [], seed }, moves: "", assisted: true };
      localStorage[`color-match:duel:human-human/${seed}`] = JSON.stringify({ v: 1, at: 1, value });
    }
  }, taken);
  async function seedAfter(link: string) {
    await page.goto(link, { waitUntil: "commit" });
    await turnAt(page, 0);
    return page.url().split("/").at(-1)!;
  }
  assertEquals(await seedAfter(`${path}/${taken[0]}`), taken[0]);
  for (let deal = 0; deal < 6; deal++) {
    if (deal === 3) await server.kill();
    assert(!taken.includes(await seedAfter(path)), page.url());
  }
});
