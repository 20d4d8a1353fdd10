import { assert, assertEquals } from "@std/assert";
import { assertAccessible, browserTest } from "../../support/browser.ts";
import { assertFits, useLargeText, useWideFont } from "../../support/layout.ts";
import { TABLES } from "../../support/tables.ts";
import { openTable, PHONE, playQuickly, setHidden, sitDown } from "./support.ts";

browserTest(
  "players see who is here and what they say, and hear of their turn in a hidden tab and on other pages",
  async ({ page: ana, newPlayer }) => {
    await ana.addInitScript(() => {
      globalThis.Notification = class extends Notification {
        static override permission = "granted" as const;
        static override requestPermission = () => Promise.resolve("granted" as const);
        constructor(title: string) {
          super(title);
          document.body.dataset.notified = title;
        }
      };
    });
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
    await ana.getByLabel("Notify me of my turn").check();
    await ana.keyboard.press("Escape");

    await setHidden(ana, true);
    await ben.waitForSelector('[data-present="false"]');
    await playQuickly(pages, ({ turn }) => turn === 0);
    await ana.waitForSelector('[data-notified="Your turn in Azool"]');
    for (const path of ["/level/7/otter", "/import"]) {
      await ana.goto(path);
      await ana.getByRole("navigation", { name: "Site" }).getByRole("link", { name: "Azool Your turn" })
        .waitFor();
    }
    await assertAccessible(ana);
    await ben.waitForSelector("[data-mark]", { state: "detached" });

    // A tab that was open before the table learns of it, and goes on asking while hidden.
    await ben.close();
    await Promise.all([older.waitForResponse(TABLES), setHidden(older, true)]);
    await ana.goto(link);
    await playQuickly([ana, older], ({ turn }) => turn === 1);
    await older.waitForSelector("[data-mark]");

    const stranger = await newPlayer(), asked: string[] = [];
    stranger.on("request", (request) => asked.push(request.url()));
    await stranger.goto("/help", { waitUntil: "networkidle" });
    assert(
      !asked.some((url) => /tables|turns/.test(url)),
      "A player with no table loads and asks nothing for them",
    );
  },
  PHONE,
);

browserTest(
  "a seat is carried to another browser, and handed over to a third, on a small screen with large text",
  async ({ page: ana, newPlayer }) => {
    const [chat, real, third] = [await newPlayer(), await newPlayer(), await newPlayer()];
    await Promise.all(
      [ana, chat, real, third].flatMap((page) => [useWideFont, useLargeText].map((set) => set(page))),
    );
    const link = await openTable(ana, ["human", "human"]);
    await ana.waitForSelector("[data-table-qr] svg");
    await assertFits(ana);
    await sitDown(chat, link, "Ben");
    await chat.getByRole("button", { name: "More" }).click();
    await chat.click("[data-carry-seat]");
    const passLink = await chat.inputValue("[data-seat-link]");
    await assertFits(chat);
    await assertAccessible(chat);

    await real.goto(passLink);
    await assertAccessible(real);
    await real.click("[data-recover]");
    await real.getByRole("button", { name: "Leave" }).waitFor();
    await real.waitForURL(link);
    await chat.getByText("You are watching").waitFor();
    await real.close();

    await third.goto(passLink);
    await third.locator(".az-status").getByText("used or expired").waitFor();
    await third.waitForSelector("[data-azool][data-ready]");
    await third.click("[data-my-seat]");
    await third.getByRole("button", { name: "I am Ben" }).click();
    await ana.waitForSelector("[data-hand-over]");
    for (const page of [ana, third]) await assertFits(page);
    await ana.click("[data-hand-over]");
    await third.getByRole("button", { name: "Leave" }).waitFor();
  },
  { ...PHONE, viewport: { width: 320, height: 568 } },
);
