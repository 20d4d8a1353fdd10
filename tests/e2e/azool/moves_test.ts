import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { chooseMove } from "../../../engine/azool/bots/choose.ts";
import { BOT_RATINGS } from "../../../engine/azool/bots/standing.ts";
import { loadGame, transcriptUpTo } from "../../../engine/azool/game.ts";
import { applyMove, legalMoves, previewMove } from "../../../engine/azool/moves.ts";
import { fromWrittenMove, moveCount } from "../../../engine/azool/transcript.ts";
import { scoreRound } from "../../../engine/azool/scoring.ts";
import { sum } from "../../../engine/azool/tiles.ts";
import { nearestBot } from "../../../engine/record/rating.ts";
import { assertAccessible, browserTest } from "../../support/browser.ts";
import { until } from "../../support/device.ts";
import {
  clickMove,
  gameUntil,
  holdScoring,
  isLastMove,
  movesShown,
  openGame,
  PHONE,
  pickOf,
  savedGame,
  statusOf,
} from "./support.ts";

browserTest(
  "legal lines and their cost show before a move, whose tiles then fly and stay marked",
  async ({ page }) => {
    const game = gameUntil(2, (state) => state.round === 3), { state } = game;
    await openGame(page, game);
    assertEquals(
      (await page.innerText(".az-stock")).match(/\d+/g),
      [state.bag, state.lid].map((n) => `${sum(n)}`),
    );
    await page.click(".az-stock");
    assertEquals((await page.innerText("dialog tbody")).match(/\d+/g)!.map(Number), [
      ...state.bag,
      ...state.lid,
    ]);
    await assertAccessible(page);
    await page.keyboard.press("Escape");
    assertEquals(await page.locator(".az-number").allInnerTexts(), ["1", "2", "3", "4", "5"]);
    const moves = legalMoves(state);
    const move = moves.find((move) => move.to !== "floor" && previewMove(state, move).spilled > 0)!;
    const { placed, spilled, cost } = previewMove(state, move);
    const legal = moves.filter(({ from, color }) => from === move.from && color === move.color).map((
      { to },
    ) => `${to}`);
    await page.dblclick(pickOf(move));
    assertEquals(
      await page.$$eval("[data-legal]", (all) => all.map((target) => target.dataset.target)),
      legal,
    );
    assertEquals(await page.getAttribute(`[data-target="${move.to}"] .az-cost`, "data-points"), `−${cost}`);
    await page.locator("[data-target]:not([data-legal])").first().click({ force: true });
    assertMatch(await statusOf(page), /The (line of \d holds|wall already has)/);
    await page.hover(`[data-target="${move.to}"]`);
    await page.getByText(`on the floor: −${cost}.`).waitFor();
    assertEquals(await page.locator(".az-floor [data-look=ghost]").count(), spilled);

    const flights = await page.evaluateHandle(() => {
      const seen = { most: 0 }, layer = document.querySelector(".az-flights")!;
      new MutationObserver(() =>
        seen.most = Math.max(seen.most, layer.getAnimations({ subtree: true }).length)
      )
        .observe(layer, { childList: true });
      return seen;
    });
    await page.dblclick(`[data-target="${move.to}"]`);
    await page.waitForSelector(`[data-can-move][data-moves="${moveCount(game.record) + 1}"]`);
    assertEquals((await flights.jsonValue()).most, 4);
    assertEquals(
      await page.locator(`[data-seat="${state.turn}"] [data-look=last]`).count(),
      placed + spilled,
    );
    assertStringIncludes(await page.innerText(".az-log li"), `took ${placed + spilled} `);
    // The next person's board has come to the front.
    await page.waitForSelector(`.az-front [data-seat="${1 - state.turn}"]`);
  },
);

browserTest("a finger's first tap shows what would spill, and its second plays it", async ({ page }) => {
  const { state } = gameUntil(2, () => true);
  const move = legalMoves(state).find((move) => move.to === 0 && previewMove(state, move).spilled > 0)!;
  await page.goto("/azool/play/human-human/otter");
  await page.waitForSelector("[data-can-move]");
  await page.tap(pickOf(move));
  await page.tap("[data-target='0']");
  assertStringIncludes(await statusOf(page), "Tap again");
  assertEquals(await movesShown(page), 0);
  await page.tap("[data-target='0']");
  await page.waitForSelector("[data-can-move][data-moves='1']");
  await page.locator("[data-pick]").first().tap();
  await page.tap("[data-target='4']");
  await page.waitForSelector("[data-moves='2']");
}, { viewport: PHONE, hasTouch: true, isMobile: true });

browserTest("a round is scored tile by tile, or skipped", async ({ page }) => {
  const game = gameUntil(2, isLastMove), move = chooseMove(game.state, "medium");
  const scored = scoreRound(applyMove(game.state, move));
  const scores = async () =>
    (await Promise.all([0, 1].map((seat) => page.innerText(`[data-seat="${seat}"] [data-score]`)))).map(
      Number,
    );
  const nextRound = `[data-can-move][data-moves="${moveCount(game.record) + 1}"]`;
  await openGame(page, game);
  const awards = await page.evaluateHandle(() => {
    const seen = new Set<HTMLElement>();
    new MutationObserver(() =>
      document.querySelectorAll<HTMLElement>(".az-award").forEach((award) => seen.add(award))
    )
      .observe(document.body, { childList: true, subtree: true });
    return seen;
  });
  const points = () =>
    awards.evaluate((seen) => [...seen].map((award) => +award.dataset.points!.replace("−", "-")));
  await clickMove(page, move);
  await page.waitForSelector(nextRound);
  assertEquals(await points(), scored.steps.map((step) => step.points));
  assertEquals(await scores(), scored.state.scores[0]);

  await page.getByRole("button", { name: "Undo" }).click();
  // Pressed from inside the page, since a slow machine might not get to the button before it goes.
  await page.evaluate(() =>
    new MutationObserver(() => document.querySelector<HTMLElement>("[data-skip]")?.click())
      .observe(document.body, { childList: true, subtree: true })
  );
  await clickMove(page, move);
  await page.waitForSelector(nextRound);
  assertEquals((await points()).length, scored.steps.length);
  assertEquals(await scores(), scored.state.scores[0]);
  assertStringIncludes(await statusOf(page), "Round 2");
});

browserTest("hint, undo, reload and coming back keep to the game", async ({ page }) => {
  const path = "/azool/play/human-hard/otter?name1=Ann";
  await page.goto(path);
  await page.waitForSelector("[data-can-move]");
  const start = await savedGame(page), moves = moveCount(start.record);
  await until(() => page.workers().length > 0);
  assertEquals(page.workers().length, 1);
  assertEquals(await page.getByRole("button", { name: "Undo" }).isEnabled(), false);

  await page.getByRole("button", { name: "Hint" }).click();
  await page.waitForSelector("[data-hinted][data-legal]");
  const [, color] = /Hint: \d (\w+) from/.exec(await statusOf(page))!;
  await assertAccessible(page);
  await page.click("[data-hinted]");
  await page.waitForSelector(`[data-can-move][data-moves="${moves + 2}"]`);
  const played = await savedGame(page);
  assertEquals(played.record.rounds[0].moves[moves].color, color);

  await page.reload();
  await page.waitForSelector(`[data-can-move][data-moves="${moves + 2}"]`);
  await page.getByRole("link", { name: "New" }).click();
  await page.getByRole("link", { name: "Continue game" }).click();
  await page.waitForSelector(`[data-can-move][data-moves="${moves + 2}"]`);
  assert(page.url().endsWith(path));
  assertEquals(await savedGame(page), played);
  assertEquals(await page.innerText(".az-mark"), "Assisted");

  // One undo comes while the bot is thinking, whose answer must then be dropped.
  await clickMove(page, legalMoves(played.state)[0]);
  await page.getByRole("button", { name: "Undo" }).click();
  await page.getByRole("button", { name: "Undo" }).click();
  await page.getByRole("button", { name: "Hint" }).click();
  await page.waitForSelector("[data-hinted]");
  assertEquals(await savedGame(page), start);
  await page.reload();
  await page.waitForSelector(`[data-can-move][data-moves="${moves}"]`);
});

browserTest("a bot that cannot be loaded says so, and can be retried", async ({ page, context }) => {
  await context.route("**/bots.worker-*", (route) => route.abort());
  await page.goto("/azool/play/easy-easy/otter");
  await page.getByText("The bots could not be loaded").first().waitFor();
  await context.unrouteAll();
  await page.getByRole("button", { name: "Retry" }).click();
  await page.waitForSelector("[data-moves]:not([data-moves='0'])");
}, { serviceWorkers: "block" });

browserTest(
  "a hint that comes late leaves the tiles that the player has picked",
  async ({ page, context }) => {
    const { promise: picked, resolve } = Promise.withResolvers<void>();
    await context.route("**/bots.worker-*", (route) => picked.then(() => route.continue()));
    await page.goto("/azool/play/human-human/otter");
    await page.waitForSelector("[data-can-move]");
    // A single tile, which no bot would open with.
    const { state } = gameUntil(2, () => true);
    const move = legalMoves(state).findLast((move) => move.to === 4 && previewMove(state, move).taken === 1)!;
    await page.getByRole("button", { name: "Hint" }).click();
    await page.click(pickOf(move));
    resolve();
    await page.waitForSelector("[data-wanted][aria-pressed=false]");
    await page.click("[data-target='4']");
    assertEquals((await savedGame(page)).state, applyMove(state, move));
  },
  { serviceWorkers: "block" },
);

browserTest(
  "a double tap on the last Skip leaves the result, and the players say whose game it was",
  async ({ page }) => {
    const { record } = gameUntil(2), moves = moveCount(record);
    await openGame(page, loadGame(transcriptUpTo(record, moves - 1)), ["Ann", "Ben"]);
    await holdScoring(page);
    await clickMove(page, fromWrittenMove(record.rounds.at(-1)!.moves.at(-1)!));
    const { x, y, width, height } = (await page.locator("[data-skip]").boundingBox())!, url = page.url();
    await page.mouse.click(x + width / 2, y + height / 2);
    // However the result is laid out, a button of it is to be under the second tap.
    await page.getByRole("link", { name: "Play again" }).evaluate((link) =>
      Object.assign(link.style, { position: "fixed", inset: "0", zIndex: 9 })
    );
    await page.getByRole("link", { name: "Play again" }).hover({ trial: true });
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await page.getByRole("link", { name: "Play again" }).evaluate((link) => link.removeAttribute("style"));
    await assertAccessible(page);
    await page.getByRole("button", { name: "Ben", exact: true }).click();
    await page.getByText("This game is in your stats.").waitFor();
    assertEquals(page.url(), url);
    assertStringIncludes(await (await page.request.get("/api/export")).text(), '"seat":1');
  },
  { viewport: { width: 390, height: 844 } },
);

browserTest(
  "a win from a loaded transcript moves no rating, and the bot on offer is the nearest",
  async ({ page }) => {
    const rated = { record: gameUntil(2).record, seats: ["human", "bot10"] };
    await page.request.post("/api/azool/results", { data: rated });
    const ratingNow = async () => (await (await page.request.get("/api/progress")).json()).ratings.azool;
    const rating = await ratingNow(), nearest = nearestBot(BOT_RATINGS, rating);

    const { record } = gameUntil(2, undefined, "b");
    await openGame(page, loadGame(transcriptUpTo(record, moveCount(record) - 1)), ["Ann", "Bot 3"]);
    await holdScoring(page);
    await clickMove(page, fromWrittenMove(record.rounds.at(-1)!.moves.at(-1)!));
    await page.click("[data-skip]");
    await page.getByText("so it is not rated").waitFor();
    assertEquals(
      await page.getAttribute("[data-next-bot]", "href"),
      `/azool/play/human-${nearest}?name1=Ann`,
    );
    assertEquals(await ratingNow(), rating);
  },
);

browserTest("the rules lead back to the game, and its shared link has no names", async ({ page }) => {
  const path = "/azool/play/human-human-human-human/otter";
  await page.goto(`${path}?name1=Ann&name4=Di+%26+Jo`);
  await page.waitForSelector("[data-can-move]");
  await page.getByRole("link", { name: "Rules" }).click();
  await page.getByRole("link", { name: "Back to the game" }).click();
  await page.waitForSelector("[data-can-move] [aria-label='Seat 4: Di & Jo']");
  await page.getByRole("button", { name: "Share" }).click();
  await page.getByText("Link copied").first().waitFor();
  assertEquals(await page.evaluate(() => navigator.clipboard.readText()), new URL(path, page.url()).href);
}, { permissions: ["clipboard-read", "clipboard-write"] });
