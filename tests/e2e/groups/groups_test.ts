import { assertEquals, assertNotEquals, assertStringIncludes } from "@std/assert";
import type { Page } from "playwright-core";
import { Client } from "../../support/app.ts";
import { assertAccessible, browserTest } from "../../support/browser.ts";
import { greedyGame } from "../../support/flood.ts";
import { assertFits, useLargeText, useWideFont } from "../../support/layout.ts";
import { fromMenu, kept, open, OTTER, PHONE, pick, press, ready } from "../flood/support.ts";
import { assertFitsNarrow, EAST, FIXED_DAY, type, WEST } from "./support.ts";

async function join(page: Page, name: string): Promise<void> {
  await page.locator("[name=name]:visible").pressSequentially(name);
  await press(page, "Join");
  await page.getByText("Leave the group").waitFor();
}

function entry(page: Page, name: string, moves: number): Promise<void> {
  return page.locator(`[data-member="${name}"]`, { hasText: `${moves} moves` }).waitFor();
}

browserTest("a challenge reaches a friend, and the answer comes back", async ({ page: ada, newPlayer }) => {
  await open(ada, OTTER.path);
  await pick(ada, "5" + OTTER.win);
  await fromMenu(ada, "Challenge a friend");
  await ada.getByText("Your score: 8 moves").waitFor();
  await ada.fill("[name=name]", "Ada");
  await press(ada, "Make the link");
  const link = await ada.getByLabel("Send this link").inputValue();
  await entry(ada, "Ada", 8);
  await ada.goto("/help");

  const bo = await newPlayer({
    timezoneId: WEST.zone,
    colorScheme: "dark",
    viewport: { width: 320, height: 568 },
  });
  await useWideFont(bo);
  await useLargeText(bo);
  await bo.goto(link);
  await assertFits(bo);
  await bo.getByRole("heading", { name: /Ada.* challenges you/ }).waitFor();
  await ready(bo);
  assertEquals(bo.url(), link);
  await assertAccessible(bo);
  await pick(bo, OTTER.win);
  assertStringIncludes(await bo.innerText("[data-outcome]"), "You beat the challenge of 8");
  await bo.getByRole("heading", { name: "Show your friends how you did" }).waitFor();
  await assertFits(bo);
  await assertAccessible(bo);
  // Each letter between the tags is also a shortcut of the board.
  await join(bo, "<b>ruzh</b>");
  await entry(bo, "<b>ruzh</b>", 7);

  await ada.reload();
  await ada.click(".site-nav a:has([data-mark])");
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
}, { ...PHONE, timezoneId: EAST.zone });

browserTest(
  "a daily group follows each member's own day, and a result played offline",
  async ({ page: ada, newPlayer }) => {
    await ada.goto("/groups");
    await press(ada, "Start a daily group");
    await ada.fill("[name=name]", "Wolfeschlegelsteinhausen");
    await ada.fill("[name=title]", "Class 5B");
    await press(ada, "Make the link");
    const link = await ada.getByLabel("Send this link").inputValue();

    const bo = await newPlayer({ timezoneId: WEST.zone }),
      { date } = WEST,
      path = `/daily/${date}`;
    await bo.goto(link, { waitUntil: "commit" });
    await bo.waitForSelector(`[data-play][href^="${path}"]`);
    await ada.waitForSelector(`[data-play][href="/daily/${EAST.date}"]`);
    await join(bo, "Bo");
    await bo.click("[data-play]");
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
    await bo.getByRole("link", { name: "Scoreboard" }).waitFor();
    assertEquals(await ada.getByRole("link", { name: "Watch" }).count(), 0);
    await assertFitsNarrow(ada);

    await ada.getByText("Change the link", { exact: true }).click();
    await press(ada, "Make a new link");
    await ada.getByText("Here is the new link").waitFor();
    assertNotEquals(await ada.getByLabel("Send this link").inputValue(), link);
    await bo.request.post(`${link.replace("/groups", "/api/groups")}/join`, { data: { name: "Bob" } });
    await ada.getByText("Remove a member").click();
    await ada.getByLabel("Member", { exact: true }).selectOption("Bob");
    await press(ada, "Remove");
    await ada.getByText("Remove a member").waitFor({ state: "detached" });
  },
  { server: FIXED_DAY, timezoneId: EAST.zone },
);

browserTest("a class has one list, with everyone on it", async ({ page, url }) => {
  const founded = await page.request.post("/api/groups", { data: { title: "Class 5B", name: "Teacher" } });
  const { id } = await founded.json(), game = greedyGame(`/daily/${WEST.date}`);
  for (let pupil = 1; pupil < 40; pupil++) {
    const client = new Client(url);
    await client.json(`/api/groups/${id}/join`, { name: `${"W".repeat(22)}${pupil}` });
    await client.json("/api/results", game);
  }
  await page.goto(`/groups/${id}?date=${WEST.date}`);
  const lines = page.locator("[data-member]:visible");
  assertEquals([await lines.count(), await lines.last().getAttribute("data-member")], [40, "Teacher"]);
  await assertFitsNarrow(page);
}, { server: FIXED_DAY });

browserTest(
  "a challenge won offline, after a second was opened, leads to its name form, and a retry is asked before watching",
  async ({ page, context, url }) => {
    const ada = new Client(url), challenge = { title: "Otter", name: "Ada", board: OTTER.path };
    await ada.json("/api/results", { board: OTTER.path, moves: "5" + OTTER.win });
    const { id } = await ada.json("/api/groups", challenge);
    const other = await ada.json("/api/groups", { ...challenge, board: "/play/4x4-4-tl/other" });
    await open(page, `/groups/${id}`);
    await pick(page, OTTER.win[0]);
    await open(page, `/groups/${other.id}`);
    await kept(page, "/offline");
    await context.setOffline(true);
    await open(page, OTTER.path);
    await pick(page, OTTER.win.slice(1));
    await page.fill("[name=name]", "ada");
    await press(page, "Join");
    await page.getByText("Try again when you are back online").waitFor();
    await context.setOffline(false);
    await press(page, "Join");
    await page.getByText(/already called/).waitFor();
    await page.fill("[name=name]", "");
    await join(page, "Bo");
    await entry(page, "Bo", 7);

    const isHelped = () => page.evaluate(`localStorage.getItem("color-match:helped:${OTTER.path}") !== null`);
    await open(page, OTTER.path);
    await fromMenu(page, "Retry");
    await pick(page, OTTER.win[0]);
    await page.goto(`/groups/${id}`);
    await press(page, "Watch");
    await page.waitForSelector("[data-asking]");
    assertEquals([await isHelped(), await page.locator("[data-replay]").count()], [false, 0]);
    await press(page, "Watch anyway");
    await page.waitForSelector("[data-replay]");
    assertEquals(await isHelped(), true);
  },
);

browserTest(
  "a group's page goes on to the next day and the week's result, and another group hides no scoreboard",
  async ({ page, url, server }) => {
    const { id } = await (await page.request.post("/api/groups", { data: { title: "Us", name: "Ada" } }))
      .json();
    const bo = new Client(url), game = greedyGame("/daily/2026-03-04");
    await bo.json(`/api/groups/${id}/join`, { name: "Bo" });
    const theirs = await bo.json("/api/groups", { title: "Them", name: "Bo" });
    await page.goto(`/groups/${theirs.id}`);
    await page.click("[data-play]");
    await ready(page);
    await type(page, game.moves);
    await page.waitForSelector(`form[action^="/groups/${theirs.id}"]`);
    await press(page, "Scoreboard");
    await entry(page, "Ada", game.moves.length);
    await page.waitForURL(`/groups/${id}`);

    await server.restart({ START_TIME: "2026-03-12T10:11Z" });
    await page.evaluate(`{
      const { now } = Date;
      Date.now = () => now() + 8 * 86_400_000;
      document.dispatchEvent(new Event("visibilitychange"));
    }`);
    await page.waitForSelector('[data-play][href="/daily/2026-03-12"]');
    for (const name of ["Today's board", "You won the week!"]) {
      await page.getByRole("heading", { name }).waitFor();
    }
    await page.click("[data-closed-week] [data-share]");
    await page.getByText("Copied").waitFor();
    assertStringIncludes(await page.evaluate<string>("navigator.clipboard.readText()"), "10 points");
    await assertAccessible(page);
  },
  { server: FIXED_DAY, permissions: ["clipboard-read", "clipboard-write"] },
);
