import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import type { Page } from "playwright-core";
import { dateIn } from "../../../engine/flood/daily.ts";
import { assertAccessible, browserTest } from "../../support/browser.ts";
import { bestGame, greedyGame } from "../../support/flood.ts";
import * as layout from "../../support/layout.ts";
import { open, OTTER, pathOf, PHONE, pick, press, ready } from "../flood/support.ts";

/** 25 hours apart, so it is never the same date in both. */
const EAST = "Pacific/Kiritimati", WEST = "Pacific/Pago_Pago";

async function type(page: Page, moves: string): Promise<void> {
  for (const color of moves) await page.keyboard.press(String(Number(color) + 1));
}

async function join(page: Page, name: string): Promise<void> {
  await page.fill("[name=name]", name);
  await press(page, "Join");
  await page.getByText("Leave the group").waitFor();
}

function entry(page: Page, name: string, moves: number): Promise<void> {
  return page.locator(`[data-member="${name}"]`, { hasText: `${moves} moves` }).waitFor();
}

async function assertFitsNarrow(page: Page): Promise<void> {
  await page.setViewportSize({ width: 320, height: 568 });
  await layout.useWideFont(page);
  await layout.useLargeText(page);
  await page.reload();
  await layout.assertFits(page);
  await assertAccessible(page);
}

browserTest(
  "a daily win is shared with its strip, and its standing can be seen again",
  async ({ page, newPlayer }) => {
    await page.goto("/daily", { waitUntil: "commit" });
    const date = dateIn(EAST, Date.now()), path = `/daily/${date}`;
    await page.waitForURL(path);
    await ready(page);
    const best = bestGame(path).moves, moves = best[0] + best;
    await type(page, moves);
    await page.getByText(/^Optimum: \d+$/).waitFor();
    await page.waitForSelector("[data-strip]");
    const button = (await page.locator(".btn-main[data-share]").boundingBox())!;
    assert(button.y + button.height <= PHONE.viewport.height, "Share is below the edge of the screen");
    await assertAccessible(page);
    await press(page, "Share your result");
    await page.getByText("Result copied").waitFor();
    const lines = (await page.evaluate<string>("navigator.clipboard.readText()")).split("\n");
    assertEquals([...lines.slice(0, 2), ...lines.slice(-2)], [
      `Color Match daily ${date}`,
      `${moves.length} moves (target ${best.length}) ⭐⭐`,
      "🔥 1-day streak",
      page.url(),
    ]);
    assertMatch(lines.slice(2, -2).join(""), new RegExp(`^.🟨[🟩🟨]{${moves.length - 2}}$`, "u"));

    const plain = await newPlayer({ javaScriptEnabled: false });
    await plain.goto(`${path}?moves=${best.slice(0, -1)}`);
    await pick(plain, best.slice(-1));
    assertMatch(await plain.innerText("[data-daily]"), /Streak: 1 day.*in 2 first games.*is among them/s);
    assertStringIncludes(await plain.inputValue("textarea"), "🔥 1-day streak");

    await press(page, "Retry");
    await page.reload();
    await page.getByText(`Your first game, of ${moves.length} moves, is among them.`).waitFor();
    assertEquals(await page.innerText("#daily"), "Today's board");
    await press(page, "Calendar");
    await page.waitForSelector(`[data-date="${date}"][data-played="streak"][aria-current]`);
    await assertFitsNarrow(page);

    // A first visit ends on the local day, but a link to one day's board stays on that day.
    const west = await newPlayer({ timezoneId: WEST });
    await open(west, path);
    assertEquals([pathOf(west), await west.innerText("#daily")], [path, `The board of ${date}`]);
    await west.context().clearCookies();
    await west.goto("/daily", { waitUntil: "commit" });
    await west.waitForURL(`/daily/${dateIn(WEST, Date.now())}`);
  },
  { ...PHONE, timezoneId: EAST, permissions: ["clipboard-read", "clipboard-write"] },
);

browserTest("a challenge reaches a friend, and the answer comes back", async ({ page: ada, newPlayer }) => {
  await open(ada, OTTER.path);
  await pick(ada, "5" + OTTER.win);
  await press(ada, "Challenge a friend");
  await ada.fill("[name=name]", "Ada");
  await press(ada, "Make the link");
  const link = await ada.getByLabel("Send this link").inputValue();
  await entry(ada, "Ada", 8);
  await ada.goto("/help");

  const bo = await newPlayer({ timezoneId: WEST, colorScheme: "dark" });
  await bo.goto(link);
  await bo.getByRole("heading", { name: /Ada.* challenges you/ }).waitFor();
  await assertAccessible(bo);
  await press(bo, "Play");
  await ready(bo);
  await pick(bo, OTTER.win);
  assertStringIncludes(await bo.innerText("[data-outcome]"), "You beat the challenge of 8");
  await press(bo, "Join the scoreboard");
  await join(bo, "<b>Bo</b>");
  await entry(bo, "<b>Bo</b>", 7);

  await ada.reload();
  await ada.click(".site-nav a:has([data-mark])");
  await press(ada, "Groups");
  await ada.click("a:has([data-news])");
  await ada.waitForSelector("html:not([data-group-news]) [data-scoreboard]");
  await press(ada, "Watch");
  await ada.waitForSelector('[data-replay="8"]');
  assertEquals(await ada.locator("[data-replay]", { hasText: "Won" }).count(), 2);
  await assertFitsNarrow(ada);

  await press(ada, "Back to the scoreboard");
  await ada.getByText("Close the group").click();
  await press(ada, "Close for good");
  await bo.getByRole("heading", { name: "This group is closed" }).waitFor();
}, { ...PHONE, timezoneId: EAST });

browserTest(
  "a daily group follows each member's own day, and a result played offline",
  async ({ page: ada, newPlayer }) => {
    await ada.goto("/groups");
    await press(ada, "Start a daily group");
    await ada.fill("[name=name]", "Wolfeschlegelsteinhausen");
    await ada.fill("[name=title]", "Class 5B");
    await press(ada, "Make the link");
    const link = await ada.getByLabel("Send this link").inputValue();

    const bo = await newPlayer({ timezoneId: WEST }),
      date = dateIn(WEST, Date.now()),
      path = `/daily/${date}`;
    await bo.goto(link, { waitUntil: "commit" });
    await bo.waitForSelector(`[data-play][href="${path}"]`);
    await ada.waitForSelector(`[data-play][href="/daily/${dateIn(EAST, Date.now())}"]`);
    await join(bo, "Bo");
    await press(bo, "Play");
    await ready(bo);
    await bo.context().setOffline(true);
    const { moves } = greedyGame(path);
    await type(bo, moves);
    await bo.waitForSelector("[data-unsent]");

    await ada.goto(`${link}?date=${date}`);
    assertStringIncludes(await ada.innerText('[data-member="Bo"]'), "not yet");
    await bo.context().setOffline(false);
    await entry(ada, "Bo", moves.length);
    await ada.waitForSelector('[data-points="10"]');
    assertEquals(await ada.getByRole("link", { name: "Watch" }).count(), 0);
    await assertFitsNarrow(ada);
  },
  { timezoneId: EAST },
);
