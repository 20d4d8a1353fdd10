import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import type { Page } from "playwright-core";
import { hintText, reasonText } from "../../../components/azool/review/reason.ts";
import { moveFacts } from "../../../components/azool/words.ts";
import { legalMoves } from "../../../engine/azool/moves.ts";
import { transcriptUpTo, turnsOf } from "../../../engine/azool/game.ts";
import { moveCount } from "../../../engine/azool/transcript.ts";
import { analyze, reviewGame } from "../../../engine/azool/review/analysis.ts";
import { endingOf } from "../../../engine/azool/review/ending.ts";
import { reviewLink } from "../../../engine/azool/review/link.ts";
import { startSpeaking } from "../../../server/site/language.ts";
import { say } from "../../../words/say.ts";
import { assertAccessible, browserTest } from "../../support/browser.ts";
import { chooseFile, clickMove, gameUntil, movesShown, PHONE, savedGame, statusOf } from "./support.ts";

startSpeaking();

browserTest(
  "a file's review has the command's figures, links to a move, and plays on from it",
  async ({ page, newPlayer }) => {
    const record = { ...transcriptUpTo(gameUntil(2).record, 8), names: ["Ann", "<i>Bo"] };
    await page.goto("/azool");
    await chooseFile(page, JSON.stringify(record));
    await page.getByRole("link", { name: "Review" }).click();
    await page.waitForSelector("[data-review=done]");

    const { moves } = reviewGame(record);
    const worst = moves.filter(({ seat }) => seat === 1).toSorted((a, b) => b.loss - a.loss)[0];
    const step = moves.indexOf(worst), { from, color, to } = worst.best;
    const slip = page.locator("[data-costliest='1'] button").first();
    assertEquals(await slip.textContent(), `Move ${step + 1} −${worst.loss.toFixed(1)}`);
    await slip.click();
    await page.waitForSelector(`[data-moves="${step}"] [data-review]`);
    const source = from === "center" ? "the center" : `factory ${from + 1}`;
    await page.waitForSelector(`.az-supply [aria-pressed=true][aria-label$="${color} from ${source}"]`);
    assertEquals(await page.locator("[data-hinted]").count(), 1);
    assertStringIncludes(await statusOf(page), to === "floor" ? "to the floor" : `to line ${to + 1}`);
    await assertAccessible(page);

    await page.waitForURL(new RegExp(`move=${step}\\b`));
    const friend = await newPlayer();
    await friend.goto(page.url());
    await friend.waitForSelector(`[data-moves="${step}"] [data-choice]`);
    await friend.getByLabel("Seat to take").selectOption({ index: 1 });
    await friend.getByLabel("Bot to play against").selectOption("bot2");
    await friend.getByRole("button", { name: "Play from here" }).click();
    await friend.waitForSelector("[data-can-move]");
    assertStringIncludes(friend.url(), "/azool/play/bot2-human/");
    assertEquals((await savedGame(friend)).record.rounds, transcriptUpTo(record, step).rounds);
    await friend.getByRole("button", { name: "Hint" }).click();
    await friend.waitForSelector("[data-hinted]");
    const { choices, comparison } = analyze(turnsOf(record)[step].state);
    const best = moveFacts(turnsOf(record)[step].state, choices[0].move);
    assertStringIncludes(await statusOf(friend), say.azool.hint(best));
    assertStringIncludes(await statusOf(friend), hintText(comparison, ["Bot 2", "<i>Bo"]));
  },
  { reducedMotion: "reduce" },
);

/** Fails unless each element is wholly on screen, with nothing over its lower edge. */
async function assertInSight(page: Page, ...selectors: string[]): Promise<void> {
  const hidden = await page.evaluate((selectors) =>
    selectors.filter((selector) => {
      const element = document.querySelector(selector)!,
        { top, bottom, x, width } = element.getBoundingClientRect();
      return top < 0 || !element.contains(document.elementFromPoint(x + width / 2, bottom - 2));
    }), selectors);
  assertEquals(hidden, []);
}

browserTest(
  "a review opens on the costliest move, values each try, and shows both lines, all on one phone screen",
  async ({ page }) => {
    const record = { ...gameUntil(2, ({ round }) => round === 2).record, names: ["Ann", "Bo"] };
    const own = reviewGame(record).moves.map((move, step) => ({ ...move, step })).filter(({ seat }) =>
      seat === 0
    );
    const [{ step, loss }, second] = own.toSorted((a, b) => b.loss - a.loss);
    const { state, played } = turnsOf(record)[step], comparison = analyze(state, played).comparison!;
    await page.goto(reviewLink({ transcript: record, you: 0 }));
    await page.waitForSelector(`[data-moves="${step}"] [data-asking]`);
    assertStringIncludes(await statusOf(page), `cost ${loss} points. Can you find a better move?`);

    const poor = legalMoves(state).findLast(({ to }) => to === "floor")!;
    await clickMove(page, poor);
    await page.locator("[data-trial]").getByText(`costs ${analyze(state, poor).loss} points`).waitFor();
    await assertInSight(page, ".az-status", ".az-front", "[data-trial]");
    assertEquals(await page.locator("[data-reason], [data-choice], [data-parts]").count(), 0);

    await page.reload();
    await page.waitForSelector(`[data-moves="${step}"] [data-asking]`);
    await clickMove(page, comparison.better[0]);
    assertEquals(await page.innerText("[data-reason]"), reasonText(comparison, ["You", "Bo"]));
    assertStringIncludes(await statusOf(page), "Yes! That is the best move found");
    await assertInSight(page, ".az-status", ".az-front", ".az-answer");
    await assertAccessible(page);

    for (const side of ["worse", "better"] as const) {
      await page.click(`[data-line=${side}]`);
      await page.waitForSelector(`[data-moves="${step}"]`);
      for (let at = 1; at <= comparison[side].length; at++) {
        await page.getByRole("button", { name: "Next move" }).click();
        await page.waitForSelector(`[data-moves="${step + at}"]`);
      }
      await page.locator(".az-status").getByText("The round is over").waitFor();
      const [ann, bo] = endingOf(state, comparison[side]).seats.map(({ score }) => score);
      assertMatch(await statusOf(page), new RegExp(`: ${ann} .* for Ann, ${bo} .* for Bo`));
    }
    await page.getByRole("button", { name: "Back to game" }).click();
    await page.waitForSelector(`[data-moves="${step}"] [data-reason]`);

    await page.waitForSelector("[data-review=done]");
    await page.getByRole("button", { name: "Next costly move" }).click();
    await page.waitForSelector(`[data-moves="${second.step}"] [data-asking]`);
    await page.getByRole("button", { name: "Show answer" }).click();
    await page.locator(".az-status").getByText(`The move played costs ${second.loss} point`).waitFor();
  },
  { viewport: PHONE, reducedMotion: "reduce" },
);

browserTest("a shared review keeps its side through a step and a reload", async ({ page }) => {
  const record = { ...transcriptUpTo(gameUntil(2).record, 4), names: ["Ann", "Bo"] };
  const mover = record.names[turnsOf(record)[1].state.turn];
  const inFront = () => page.locator(".az-front .az-plate").innerText();
  await page.goto(reviewLink({ transcript: record, move: 1 }));
  await page.waitForSelector("[data-moves='1'] [data-choice]");
  assertStringIncludes(await inFront(), mover);
  await page.getByRole("button", { name: "Next move" }).click();
  await page.waitForURL(/move=2/);
  await page.reload();
  await page.waitForSelector("[data-moves='2'] [data-choice]");
  assertStringIncludes(await inFront(), mover);
}, { reducedMotion: "reduce" });

browserTest("a review says what is exact, can be stopped, and fits a small phone", async ({ page }) => {
  const record = { ...gameUntil(4).record, names: ["W".repeat(60), "Bo", "Cy", "Bot 10"] };
  const last = moveCount(record) - 1;
  await page.goto(reviewLink({ transcript: record, move: last }));
  await page.waitForSelector("[data-exact]");
  await page.getByRole("button", { name: "Stop" }).click();
  await page.waitForSelector("[data-review=stopped]");
  assertEquals(await movesShown(page), last);
  await page.evaluate(() => document.documentElement.style.fontSize = "150%");
  assert(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await assertAccessible(page);

  await page.goto("/azool/review#game=0.01");
  assertStringIncludes(await page.getByRole("alert").innerText(), "cut short");
}, { viewport: { width: 320, height: 568 }, colorScheme: "dark" });
