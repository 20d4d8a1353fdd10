import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { transcriptUpTo } from "../../../engine/azool/game.ts";
import { moveCount } from "../../../engine/azool/transcript.ts";
import { reviewGame } from "../../../engine/azool/review/analysis.ts";
import { reviewLink } from "../../../engine/azool/review/link.ts";
import { assertAccessible, browserTest } from "../../support/browser.ts";
import { chooseFile, gameUntil, movesShown, savedGame, statusOf } from "./support.ts";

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
    const own = moves.filter(({ seat }) => seat === moves[0].seat).toSorted((a, b) => b.loss - a.loss);
    const slips = own.slice(0, 3).filter(({ loss }) => loss > 0).map((move) => moves.indexOf(move));
    await page.getByRole("button", { name: "Next costly move" }).click();
    await page.waitForSelector(`[data-moves="${Math.min(...slips.filter((slip) => slip > 0))}"]`);
    await slip.click();
    await page.waitForSelector(`[data-moves="${step}"] [data-review]`);
    const source = from === "center" ? "the center" : `factory ${from + 1}`;
    await page.waitForSelector(`.az-supply [aria-pressed=true][aria-label$="${color} from ${source}"]`);
    assertEquals(await page.locator("[data-hinted]").count(), 1);
    assertStringIncludes(await statusOf(page), to === "floor" ? "to the floor" : `to line ${to + 1}`);
    const reason = await page.locator("[data-reason] b").innerText();
    await assertAccessible(page);

    await page.waitForURL(new RegExp(`move=${step}$`));
    const friend = await newPlayer();
    await friend.goto(page.url());
    await friend.waitForSelector(`[data-moves="${step}"] [data-choice]`);
    await friend.getByLabel("Bot to play against").selectOption("bot2");
    await friend.getByRole("button", { name: "Play from here" }).click();
    await friend.waitForSelector("[data-can-move]");
    assertStringIncludes(friend.url(), "/azool/play/bot2-human/");
    assertEquals((await savedGame(friend)).record.rounds, transcriptUpTo(record, step).rounds);
    await friend.getByRole("button", { name: "Hint" }).click();
    await friend.waitForSelector("[data-hinted]");
    assertStringIncludes(await statusOf(friend), reason.replace("Ann", "Bot 2"));
  },
  { reducedMotion: "reduce" },
);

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
