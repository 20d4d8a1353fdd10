import { assertEquals } from "@std/assert";
import { assertAccessible, browserTest } from "../../support/browser.ts";
import { assertFits, useLargeText, useWideFont } from "../../support/layout.ts";
import { openTable, PHONE, playQuickly, playTurn, setHidden, sitDown } from "./support.ts";

browserTest(
  "players see who is here and what they say, and hear of their turn on other pages",
  async ({ page: ana, newPlayer }) => {
    const ben = await newPlayer(), pages = [ana, ben];
    const older = await ben.context().newPage();
    await older.goto("/help", { waitUntil: "networkidle" });
    const link = await openTable(ana, ["human", "human"]);
    await sitDown(ben, link, "You");
    await playQuickly(pages, ({ turn }) => turn === 1);
    await ana.locator(".az-headline").getByText(/^You .*’s turn/).waitFor();
    for (const page of pages) await page.waitForSelector('[data-present="true"]');

    await ben.getByRole("button", { name: "React" }).click();
    await assertAccessible(ben);
    await ben.getByRole("button", { name: "Nice move!" }).click();
    await ana.waitForSelector('[data-seat="1"] [data-reaction="nice"]');
    await ana.getByRole("button", { name: "More" }).click();
    await ana.getByLabel("Show reactions").uncheck();
    assertEquals(await ana.locator("[data-reaction]").count(), 0);
    await ana.keyboard.press("Escape");

    await setHidden(ana, true);
    await ben.waitForSelector('[data-present="false"]');
    await playQuickly(pages, ({ turn }) => turn === 0);
    for (const path of ["/level/7/otter", "/import"]) {
      await ana.goto(path);
      await ana.getByRole("navigation", { name: "Site" }).getByRole("link", { name: "Today Your turn" })
        .waitFor();
    }
    await assertAccessible(ana);
    await ben.waitForSelector("[data-mark]", { state: "detached" });

    // A tab that was open before the table learns of it when it is shown again.
    await ben.close();
    await setHidden(older, true);
    await ana.goto(link);
    await playQuickly([ana, older], ({ turn }) => turn === 1);
    await setHidden(older, false);
    await older.waitForSelector("[data-mark]");
  },
  PHONE,
);

browserTest(
  "a device link carries a seat to another browser, on a small screen with large text",
  async ({ page: ana, newPlayer }) => {
    const [chat, real] = [await newPlayer(), await newPlayer()];
    await Promise.all(
      [ana, chat, real].flatMap((page) => [useWideFont, useLargeText].map((set) => set(page))),
    );
    const link = await openTable(ana, ["human", "human"]);
    await ana.waitForSelector("[data-table-qr] svg");
    await assertFits(ana);
    await sitDown(chat, link, "Ben");
    await real.goto(link);
    await real.getByText("choose “Move my seat”").waitFor();
    await assertFits(real);

    await chat.getByRole("button", { name: "More" }).click();
    await chat.click("[data-carry-seat]");
    await real.goto((await chat.textContent("[data-link]"))!);
    await assertFits(chat);
    await real.getByLabel("The code").fill((await chat.textContent("[data-code]"))!);
    await real.getByRole("button", { name: "Pair this device" }).click();
    await real.waitForURL(link);
    await chat.getByRole("link", { name: "Go back" }).click();
    for (const page of [chat, real]) await page.getByRole("button", { name: "Leave" }).waitFor();
    const table = await playQuickly([ana, real], ({ turn }) => turn === 1);
    assertEquals((await playTurn([ana, real], table)).seat, 1);
  },
  { ...PHONE, viewport: { width: 320, height: 568 } },
);
