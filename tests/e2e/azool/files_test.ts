import { assertEquals, assertStringIncludes } from "@std/assert";
import { legalMoves } from "../../../engine/azool/moves.ts";
import { reviewLink } from "../../../engine/azool/review/link.ts";
import { moveCount } from "../../../engine/azool/transcript.ts";
import { assertAccessible, browserTest } from "../../support/browser.ts";
import { chooseFile, clickMove, gameUntil, openGame, savedGame, savedText } from "./support.ts";

browserTest(
  "a saved game loads on another device, with its seats and its names as text",
  async ({ page, newPlayer }) => {
    const name = `<img src=x> & "Zoë"`;
    await page.goto("/azool");
    await page.getByLabel("3 players").check();
    await page.getByLabel("Name in seat 1").fill(name);
    await page.getByLabel("Seat 2", { exact: true }).selectOption("bot1");
    await page.getByLabel("Seat 3", { exact: true }).selectOption("bot3");
    await page.getByRole("button", { name: "Start the game" }).click();
    await page.waitForSelector("[data-can-move]");
    await clickMove(page, legalMoves((await savedGame(page)).state)[0]);
    await page.waitForSelector("[data-can-move]");
    const text = await savedText(page), game = await savedGame(page);
    assertEquals(game.record.names, [name, "Bot 1", "Bot 3"]);

    const other = await newPlayer();
    await other.goto("/azool");
    await chooseFile(other, text);
    await other.getByText("Loaded: 3 players, in round 1.").waitFor();
    await assertAccessible(other);
    await other.getByRole("button", { name: "Play on" }).click();
    await other.waitForSelector(`[data-can-move][data-moves="${moveCount(game.record)}"]`);
    assertStringIncludes(other.url(), "/human-bot1-bot3/");
    assertEquals(await savedText(other), text);
    assertEquals(await other.innerText(".az-front h2"), name);

    await other.goto("/azool");
    await other.getByRole("link", { name }).waitFor();
    other.once("dialog", (dialog) => dialog.accept());
    await other.getByRole("button", { name: "Discard" }).click();
    await other.getByRole("link", { name: "Continue game" }).waitFor({ state: "detached" });
  },
  { reducedMotion: "reduce" },
);

browserTest(
  "a bad transcript names its fault, and a loaded result is not the player's own",
  async ({ page }) => {
    const finished = gameUntil(2), good = JSON.stringify(finished.record);
    await page.goto("/azool");
    await chooseFile(
      page,
      [good, good.replace(/"from":\d/, '"from":8'), JSON.stringify(gameUntil(4).record)].join("\n"),
    );
    assertStringIncludes(
      await page.getByRole("alert").innerText(),
      "Line 2: Round 1, move 1: There is no factory 8",
    );
    await page.getByLabel("Game to load").selectOption({ index: 1 });
    await page.getByRole("button", { name: "Open this game" }).click();
    await page.waitForSelector("[data-players='4'] [data-result]");

    await openGame(page, finished);
    await page.waitForSelector("[data-result]");
    await page.goto("/stats");
    assertEquals(await page.locator("a[href^='/azool/games/']").count(), 0);
  },
);

browserTest(
  "play from a bot's move keeps the person's seat, in a copy that says what it is",
  async ({ page }) => {
    const { record } = gameUntil(2, (state) => state.turn === 1 && state.center.length > 0);
    await page.goto(
      reviewLink({ transcript: { ...record, names: ["Ann", "Easy bot"] }, move: moveCount(record) }),
    );
    await page.click("[data-play-from]");
    await page.waitForSelector("[data-can-move]");
    assertStringIncludes(page.url(), "/azool/play/human-bot1/");
    await page.reload();
    await page.waitForSelector("[data-can-move]");
    assertEquals(await page.innerText(".az-mark"), "From a review");
    await page.goto("/azool");
    await page.getByText("Played on from a review").waitFor();
    assertEquals(await page.getByRole("link", { name: "Continue game" }).count(), 0);
  },
  { reducedMotion: "reduce" },
);
