import { assert, assertEquals, assertMatch } from "@std/assert";
import type { Page } from "playwright-core";
import { fromRecordMove, moveCount } from "../../../engine/azool/record.ts";
import type { TableAnswer } from "../../../server/tables/requests.ts";
import { assertAccessible, browserTest } from "../../support/browser.ts";
import { alterTable, sensibleMove, TABLES } from "../../support/tables.ts";

const PHONE = { viewport: { width: 360, height: 640 }, reducedMotion: "reduce" } as const;

const apiPath = (page: Page): string => `/api${new URL(page.url()).pathname}`;

async function look(page: Page): Promise<TableAnswer> {
  return (await page.request.get(apiPath(page))).json();
}

async function sitDown(page: Page, link: string, name: string): Promise<void> {
  await page.goto(link);
  await page.getByLabel("Your name").fill(name);
  await page.getByRole("button", { name: "Take a seat" }).click();
  await page.waitForSelector("[data-azool][data-ready]");
}

async function openTable(page: Page, seats: string[]): Promise<string> {
  const { id } = await (await page.request.post(TABLES, { data: { seats, name: "Ana" } })).json();
  await page.goto(`/azool/tables/${id}`);
  return page.url();
}

/** Cuts short the pauses that let a person follow a move, on every page that this tab loads from now on. */
async function hurry(page: Page): Promise<void> {
  await page.addInitScript(`{
    const wait = setTimeout;
    window.setTimeout = (run, ms) => wait(run, ms > 400 && ms < 1200 ? 0 : ms);
  }`);
}

/** The clicks are dispatched, since waiting for each button to hold still would take minutes over a game. */
async function clickMove(page: Page, table: TableAnswer): Promise<void> {
  const { from, color, to } = fromRecordMove(sensibleMove(table));
  const ready = `[data-can-move][data-moves="${moveCount(table.record)}"]`;
  await page.locator(`${ready} [data-pick="${from}-${color}"]`).first().dispatchEvent("click");
  await page.dispatchEvent(`[data-target="${to}"][data-legal]`, "click");
}

/** Plays one move by clicking, and returns the table after it. */
async function playTurn(pages: Page[], table: TableAnswer): Promise<TableAnswer> {
  const page = pages[table.turn];
  const [answer] = await Promise.all([page.waitForResponse(/\/moves$/), clickMove(page, table)]);
  return answer.json();
}

browserTest(
  "two friends play a whole game across a server restart, then a rematch",
  async ({ page: ana, newPlayer, server }) => {
    const ben = await newPlayer({ colorScheme: "dark" }), pages = [ana, ben];
    await Promise.all(pages.map(hurry));
    await ana.goto("/azool");
    await ana.locator("#online").getByLabel("Your name").fill("Ana");
    await ana.click("[data-open-online]");
    const link = await ana.inputValue("[data-table-link]");
    assertEquals(link, ana.url());
    await assertAccessible(ana);

    const name = "<img src=x>&amp;";
    await sitDown(ben, link, name);
    await ana.getByRole("heading", { name }).waitFor();
    assertEquals(await ana.locator("main img").count(), 0);
    await assertAccessible(ben);

    let table = await look(ana);
    for (let move = 0; !table.finished; move++) {
      if (move < 2) {
        await pages[table.turn].waitForFunction(() => document.title.includes("Your turn"));
        await pages[1 - table.turn].waitForFunction(() => !document.title.includes("Your turn"));
      }
      if (move === 7) await ben.reload();
      if (move === 15) {
        await pages[table.turn].waitForSelector("[data-can-move]");
        // With tiles in hand, the status is busy with the move.
        const held = pages[table.turn].locator("[data-pick]").first();
        await held.dispatchEvent("click");
        await server.kill("SIGKILL");
        for (const page of pages) await page.locator(".az-status").getByText("Reconnecting…").waitFor();
        await held.dispatchEvent("click");
        // A move made meanwhile is kept, and sent when the server is back.
        const answer = pages[table.turn].waitForResponse(/\/moves$/);
        await clickMove(pages[table.turn], table);
        await server.restart();
        table = await (await answer).json();
        for (const page of pages) await page.waitForSelector('[data-connection="live"]');
      }
      table = await playTurn(pages, table);
    }
    for (const page of pages) {
      await page.waitForSelector("[data-result]");
      const totals = [0, 1].map(async (seat) => Number(await page.textContent(`[data-total="${seat}"]`)));
      assertEquals(await Promise.all(totals), table.record.result!.final);
    }
    await assertAccessible(ana);

    await ana.getByRole("button", { name: "Rematch" }).click();
    await ben.getByRole("button", { name: "Join the rematch" }).click();
    for (const page of pages) await page.waitForSelector('[data-table="playing"]');
    assert(ana.url() === ben.url() && ana.url() !== link);
    await ben.goto("/azool");
    assertMatch(await ben.innerText("[data-open-table]"), /With Ana/);
  },
  PHONE,
);

browserTest(
  "a bot fills a seat, another stands in, the seat is taken back, and a spectator sees it all",
  async ({ page: ana, newPlayer, server }) => {
    const link = await openTable(ana, ["human", "human", "human"]);
    await ana.getByText("Add a bot").last().click();
    await ana.getByRole("button", { name: "easy" }).click();
    await ana.getByText("Easy bot").waitFor();
    const ben = await newPlayer(), watcher = await newPlayer();
    await sitDown(ben, link, "Ben");
    await watcher.goto(link);

    let table = await look(ana);
    if (table.turn === 0) table = await playTurn([ana], table);
    using kv = await Deno.openKv(server.kvPath);
    await alterTable(kv, apiPath(ana), () => ({ turnSince: Date.now() - 5 * 60_000 + 1500 }));
    await ana.click("[data-stand-in]");
    await ben.waitForSelector("[data-take-back]");
    await assertAccessible(ben);
    await ben.click("[data-take-back]");
    await ben.waitForSelector("[data-take-back]", { state: "detached" });

    for (let turn = 0; turn < 2; turn++) table = await playTurn([ana, ben], await look(ana));
    await watcher.waitForSelector(
      `[data-moves="${moveCount(table.record)}"]`,
    );
    await watcher.getByText("You are watching").waitFor();
    assertEquals(await watcher.locator("[data-can-move], [data-stand-in]").count(), 0);

    for (const page of [ana, ben]) {
      page.on("dialog", (dialog) => dialog.accept());
      await page.getByRole("button", { name: "Leave" }).click();
      await page.waitForURL("/azool");
    }
    await watcher.getByRole("heading", { name: "This table has closed" }).waitFor();
  },
  PHONE,
);

browserTest(
  "seven tabs stay up to date within a browser's six connections, and one that was offline catches up",
  async ({ page, context, newPlayer }) => {
    const link = await openTable(page, ["human", "human"]);
    const tabs = [page];
    while (tabs.length < 7) {
      tabs.push(await context.newPage());
      await tabs.at(-1)!.goto(link);
    }
    const ben = await newPlayer();
    await sitDown(ben, link, "Ben");
    for (const tab of tabs) await tab.waitForSelector('[data-table="playing"]');
    await Promise.all(tabs.slice(1).map((tab) => tab.close()));

    let table = await look(page);
    if (table.turn === 0) table = await playTurn([page], table);
    await context.setOffline(true);
    await page.waitForSelector('[data-connection="reconnecting"]');
    await playTurn([page, ben], table);
    await context.setOffline(false);
    await page.waitForSelector('[data-connection="live"] [data-can-move]');
  },
  PHONE,
);
