import { assert, assertEquals, assertMatch } from "@std/assert";
import { moveCount } from "../../../engine/azool/transcript.ts";
import { assertAccessible, browserTest } from "../../support/browser.ts";
import { until } from "../../support/device.ts";
import { waitOut } from "../../support/tables.ts";
import {
  apiPath,
  clickMove,
  look,
  openTable,
  PHONE,
  playQuickly,
  playTurn,
  setHidden,
  sitDown,
} from "./support.ts";

browserTest(
  "two friends play across a server restart, finish, and begin a rematch",
  async ({ page: ana, newPlayer, server }) => {
    const ben = await newPlayer({ colorScheme: "dark" }), pages = [ana, ben];
    await ana.goto("/azool");
    await ana.getByRole("link", { name: "Online", exact: true }).click();
    await ana.locator("#online").getByLabel("Your name").fill("   ");
    await ana.click("[data-open-online]");
    await ana.locator("form").getByText("Give a name").waitFor();
    await ana.getByLabel("Your name").fill("Ana");
    await ana.click("[data-open-online]");
    const link = await ana.inputValue("[data-table-link]");
    assertEquals(link, ana.url());
    await assertAccessible(ana);

    const name = "<img src=x>&amp;";
    await ana.locator("[data-table-qr]").scrollIntoViewIfNeeded();
    await sitDown(ben, link, name);
    await ana.waitForFunction(() => document.querySelector("[data-azool]") && scrollY === 0);
    await ana.getByRole("heading", { name }).waitFor();
    assertEquals(await ana.locator("main img").count(), 0);
    await assertAccessible(ben);

    let table = await look(ana);
    for (let move = 0; move < 2; move++) {
      await pages[table.turn].waitForFunction(() => document.title.includes("Your turn"));
      await pages[1 - table.turn].waitForFunction(() => !document.title.includes("Your turn"));
      table = await playTurn(pages, table);
    }

    const mover = pages[table.turn];
    await until(() =>
      mover.evaluate(async () => Boolean(await caches.match("/azool/offline", { ignoreVary: true })))
    );
    await mover.waitForSelector("[data-can-move]");
    await server.kill("SIGKILL");
    for (const page of pages) await page.locator(".az-status").getByText("Reconnecting…").waitFor();
    // A move made meanwhile outlasts a reload, and is sent when the server is back.
    await clickMove(mover, table);
    await mover.reload();
    await mover.locator(".az-status").getByText("Your move will be sent").waitFor();
    await server.restart();
    for (const page of pages) {
      await page.waitForSelector('[data-connection="live"] [data-moves="3"]');
    }

    table = await playQuickly(pages);
    await Promise.all(pages.map((page) => page.reload()));
    for (const page of pages) {
      await page.waitForSelector("[data-result]");
      const totals = [0, 1].map(async (seat) => Number(await page.textContent(`[data-total="${seat}"]`)));
      assertEquals(await Promise.all(totals), table.record.result!.final);
    }
    await assertAccessible(ana);

    await ben.getByRole("link", { name: "Review" }).click();
    await ben.getByRole("heading", { name: "Azool review" }).waitFor();
    await ana.getByRole("button", { name: "Rematch" }).click();
    await ana.getByRole("heading", { name: /invited/ }).waitFor();
    await ben.getByRole("button", { name: "Not now" }).click();
    await ben.waitForSelector("[data-rematch]", { state: "detached" });
    await ben.goBack();
    await ben.waitForSelector("[data-azool][data-ready]");
    await ben.getByRole("button", { name: "Join the rematch" }).click();
    await ana.getByRole("heading", { name: /invited/ }).waitFor({ state: "detached" });
    for (const page of pages) await page.waitForSelector('[data-table="playing"]');
    assert(ana.url() === ben.url() && ana.url() !== link);
    await ben.goto("/azool");
    assertMatch(await ben.innerText("[data-open-table]"), /With Ana\nRound 1, score 0–0/);
  },
  PHONE,
);

browserTest(
  "a bot fills a seat, another stands in, the seat is taken back, and a spectator sees it all",
  async ({ page: ana, newPlayer, server }) => {
    const link = await openTable(ana, ["human", "human", "human"]);
    await ana.getByText("Add a bot").last().click();
    await ana.getByRole("button", { name: "Bot 1", exact: true }).click();
    await ana.locator('[data-table-seat="bot"]:focus').getByText("Bot 1").waitFor();
    ana.once("dialog", (dialog) => dialog.dismiss());
    await ana.getByRole("button", { name: "Leave the table" }).click();
    const ben = await newPlayer(), watcher = await newPlayer();
    await sitDown(ben, link, "Ben");
    await watcher.goto(link);

    let table = await look(ana);
    if (table.turn === 0) table = await playTurn([ana], table);
    using kv = await Deno.openKv(server.kvPath);
    await waitOut(kv, apiPath(ana), 5 * 60_000 - 1500);
    await ben.locator("[data-clock]").getByText("0:00").waitFor();
    await ana.click("[data-stand-in]");
    await ben.waitForFunction(() =>
      document.querySelector("[data-take-back]")?.getBoundingClientRect().bottom! <= innerHeight
    );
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
      if (page !== ana) continue;
      await ben.locator(".az-status").getByText("Ana has left the game").waitFor();
      await ben.locator(".az-log").getByText(/^Ana took/).first().waitFor();
    }
    await watcher.getByRole("heading", { name: "This table has closed" }).waitFor();
  },
  PHONE,
);

browserTest(
  "seven tabs catch up when shown, within a browser's six connections, and so does one that was offline",
  async ({ page, context, newPlayer }) => {
    const link = await openTable(page, ["human", "human"]);
    const tabs = [page];
    while (tabs.length < 7) {
      await tabs.at(-1)!.waitForSelector("[data-table-link]");
      await setHidden(tabs.at(-1)!, true);
      tabs.push(await context.newPage());
      await tabs.at(-1)!.goto(link);
    }
    const ben = await newPlayer();
    await sitDown(ben, link, "Ben");
    for (const tab of tabs.toReversed()) {
      await setHidden(tab, false);
      await tab.waitForSelector('[data-table="playing"]');
      if (tab !== page) await tab.close();
    }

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
