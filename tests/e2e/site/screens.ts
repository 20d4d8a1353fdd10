/** The site's screens. They are reached without reading a word, so in any language. */
import { Buffer } from "node:buffer";
import type { Page } from "playwright-core";
import { chooseMove } from "../../../engine/azool/bots/choose.ts";
import { transcriptUpTo } from "../../../engine/azool/game.ts";
import { reviewLink } from "../../../engine/azool/review/link.ts";
import { azoolGame, exportedGames, ladderWin } from "../../server/support.ts";
import type { BrowserTools } from "../../support/browser.ts";
import { DRAWN, SEED, WON } from "../../support/duel.ts";
import { bestGame } from "../../support/flood.ts";
import { clickMove, gameUntil, holdScoring, isLastMove } from "../azool/support.ts";
import { MIDDAY, open, OTTER, pick } from "../flood/support.ts";
import { type } from "../groups/support.ts";

export const PAGES = [
  ...[
    "/today",
    "/games",
    "/levels",
    "/level/24/otter",
    "/puzzles",
    "/puzzle/10",
    "/daily",
    "/play",
    "/play/12x9-10-c/otter",
    "/calendar",
  ],
  ...["/groups", "/import", "/help", "/privacy", "/settings", "/stats", "/nowhere", "/level/99"],
  ...["/player", "/sign-in"],
  ...[
    "/azool",
    "/azool/rules",
    "/azool/learn",
    "/azool/practice",
    "/azool/play/human-human-human-human/otter",
  ],
  ...["/duel", "/duel/rules", "/duel/play/human-human/otter", "/duel/review/17?moves=3253"],
];

/** Fills the player's record, and returns the pages that exist only for them. */
export async function ownPages({ request }: Page, name: string): Promise<string[]> {
  const post = async (path: string, data: object) => (await request.post(path, { data })).json();
  await post("/api/restore", { format: "color-match", version: 1, games: exportedGames(30) });
  await post("/api/recovery", {});
  await post("/api/results", ladderWin(4));
  const game = await post("/api/azool/results", {
    record: azoolGame("otter", 2, [name, name]).record,
    seats: ["human", "human"],
  });
  const table = await post("/api/azool/tables", { seats: ["human", "human"], name });
  const duel = await post("/api/duel/tables", { seats: ["human", "human"], name });
  const begun = await post("/api/duel/tables", { seats: ["human", "bot1"], name });
  const group = await post("/api/groups", { title: name, name });
  return [
    `/azool/games/${game.id}`,
    `/azool/tables/${table.id}`,
    `/duel/tables/${duel.id}`,
    `/duel/tables/${begun.id}`,
    `/groups/${group.id}`,
  ];
}

/** What the players are called. They have no Latin letter, so they cannot be taken for English. */
const NAMES = ["Ζωή", "Юра"];

/** Takes the page to one screen after another, and yields the name of each once it is there. */
type Tour = AsyncGenerator<string>;

async function* floodScreens(page: Page): Tour {
  await open(page, OTTER.path);
  await pick(page, "23");
  yield "a level in play";
  await pick(page, "331042");
  await page.waitForSelector("[data-outcome=lost]");
  yield "a lost level";
  await page.click("[data-opens=review]");
  await page.waitForSelector("[data-review=done]");
  yield "a level's review";

  await open(page, "/level/5/otter");
  await page.click("[data-hint]");
  await page.waitForSelector("[data-hinted]");
  yield "a hint";
  await page.click("[data-more]");
  yield "the More menu";
  await page.keyboard.press("Escape");
  const panels = { share: "dialog[open]", table: "table" };
  for (const [panel, content] of Object.entries(panels)) {
    await page.click("[data-more]");
    await page.click(`[data-opens=${panel}]`);
    await page.waitForSelector(content);
    yield `the ${panel} panel`;
    await page.keyboard.press("Escape");
    await page.waitForSelector(content, { state: "detached" });
    await page.waitForFunction(() => !history.state?.overlay);
  }
  await page.click("[data-more]");
  await page.click("[data-opens=solution]");
  await page.waitForSelector("dialog [data-price]");
  yield "the price of the solution";
  await page.click("dialog .ways .btn");
  await page.waitForSelector("[data-solution]");
  yield "the solution";

  const level = "/level/6/otter";
  await open(page, level);
  await type(page, bestGame(level).moves);
  await page.waitForSelector("[data-outcome=won] [data-record]");
  yield "a won level";
  await page.click(".site-settings");
  await page.waitForSelector("dialog [name=lang]");
  yield "the settings panel";

  const daily = `/daily/${MIDDAY.startTime.slice(0, 10)}`;
  await open(page, daily);
  await type(page, bestGame(daily).moves);
  await page.waitForSelector("[data-strip]");
  yield "the daily result";
}

async function* importScreens(page: Page): Tour {
  for (const [screen, text] of [["a doubt", "Bob\nRGB\nGBR\nBRO"], ["an error", "012\n01"]]) {
    await page.goto("/import");
    await page.fill("textarea", text);
    await page.click("form .btn-main");
    await page.waitForSelector("[role=alert]");
    yield `an import with ${screen}`;
  }
}

async function* azoolScreens(page: Page): Tour {
  const { record } = gameUntil(2);
  const game = gameUntil(2, (state) => state.round === record.rounds.length && isLastMove(state));
  await page.goto("/azool");
  await page.waitForSelector("[data-saved][data-ready]", { state: "attached" });
  const buffer = Buffer.from(JSON.stringify({ ...game.record, names: NAMES }));
  await page.setInputFiles("[type=file]", { name: "1", mimeType: "text/plain", buffer });
  await page.waitForSelector("[data-review-link]");
  yield "a loaded transcript";
  await page.click("form:has([data-review-link]) .btn-main");
  await page.waitForSelector("[data-can-move]");
  yield "Azool in play";
  await holdScoring(page);
  await clickMove(page, chooseMove(game.state, "medium"));
  await page.waitForSelector("[data-skip]");
  yield "Azool's scoring";
  await page.click("[data-skip]");
  await page.waitForSelector("[data-result] [data-total]");
  yield "Azool's result";
  await page.goto(reviewLink({ transcript: transcriptUpTo(record, 4), you: 0 }));
  await page.waitForSelector("[data-review=done]");
  yield "Azool's review";
}

async function* duelScreens(page: Page): Tour {
  await page.goto(`/duel/play/human-human/${SEED}`);
  for (const [played, color] of [...DRAWN].entries()) {
    await page.waitForSelector(`[data-moves="${played}"] [data-can-move]`);
    await type(page, color);
  }
  await page.waitForSelector("[data-outcome]");
  yield "Duel's result";
  await page.goto(`/duel/review/${SEED}?moves=${WON}&you=1`);
  await page.waitForSelector("[data-review=done]");
  yield "Duel's review";
}

async function* screensWithFriend(page: Page, friend: Page): Tour {
  const post = async ({ request }: Page, path: string, data: object) =>
    (await request.post(path, { data, failOnStatusCode: true })).json();
  const [name, friendsName] = NAMES;

  const table = await post(friend, "/api/azool/tables", { seats: ["human", "human"], name: friendsName });
  await page.goto(`/azool/tables/${table.id}`);
  yield "an invitation to a table";
  await page.fill("[name=name]", name);
  await page.press("[name=name]", "Enter");
  await page.waitForSelector("[data-azool][data-ready]");
  yield "a table in play";

  const group = await post(friend, "/api/groups", { title: friendsName, name: friendsName });
  await post(friend, "/api/results", bestGame(`/daily/${MIDDAY.startTime.slice(0, 10)}`));
  await page.goto(`/groups/${group.id}`);
  yield "an invitation to a group";
  await post(page, `/api/groups/${group.id}/join`, { name });
  await page.reload();
  await page.waitForSelector(`[data-member="${friendsName}"]`);
  yield "a group with members";
  await page.goto(`/groups/${group.id}/replays`);
  yield "a group's replays";
}

/** The later states of the games, then every page with those games in its record. Start the clock at `MIDDAY`. */
export async function* everyScreen({ page, newPlayer }: BrowserTools): Tour {
  yield* floodScreens(page);
  yield* importScreens(page);
  yield* azoolScreens(page);
  yield* duelScreens(page);
  yield* screensWithFriend(page, await newPlayer());
  const shells = ["/offline", "/azool/offline", "/duel/offline"];
  for (const path of [...await ownPages(page, NAMES[0]), ...PAGES, ...shells]) {
    await page.goto(path);
    yield path;
  }
}
