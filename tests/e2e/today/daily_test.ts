import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { dateIn } from "../../../engine/flood/daily.ts";
import { assertAccessible, browserTest } from "../../support/browser.ts";
import { bestGame } from "../../support/flood.ts";
import { fromMenu, kept, open, pathOf, PHONE, pick, press, ready } from "../flood/support.ts";
import { assertFitsNarrow, EAST, FIXED_DAY, type, WEST } from "../groups/support.ts";
import { choose } from "../site/support.ts";

browserTest(
  "a daily win is shared with its strip, and its standing can be seen again",
  async ({ page, newPlayer }) => {
    await page.goto("/daily", { waitUntil: "commit" });
    const { date } = EAST, path = `/daily/${date}`;
    await page.waitForURL(path);
    await ready(page);
    const best = bestGame(path).moves, moves = best[0] + best;
    await type(page, moves);
    await page.getByText(/^Fewest possible: \d+$/).waitFor();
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

    await choose(page, "Color-blind");
    await page.click(".btn-main[data-share]");
    const recolored = lines.join("\n").replaceAll("🟩", "🟦").replaceAll("🟨", "🟧");
    assertEquals(await page.evaluate("navigator.clipboard.readText()"), recolored);

    const plain = await newPlayer({ javaScriptEnabled: false });
    // As the forms lead there, from the board's own page.
    await plain.goto(`${path}?moves=${best.slice(0, -1)}`, { referer: page.url() });
    await pick(plain, best.slice(-1));
    assertMatch(await plain.innerText("[data-daily]"), /Streak: 1 day.*2 players are.*in the gold bar/s);
    assertStringIncludes(await plain.inputValue("textarea"), "🔥 1-day streak");

    await fromMenu(page, "Retry");
    await page.reload();
    await page.getByText(`Your first game took ${moves.length} moves. It is in the gold bar.`).waitFor();
    assertEquals(await page.innerText("#daily"), "Today's board");
    await press(page, "Calendar");
    await page.waitForSelector(`[data-date="${date}"][data-played="streak"][aria-current]`);
    await assertFitsNarrow(page);

    // A first visit ends on the local day, but a link to one day's board stays on that day.
    const west = await newPlayer({ timezoneId: WEST.zone });
    await open(west, path);
    const day = new Date(date).toLocaleDateString("en", { month: "long", day: "numeric", timeZone: "UTC" });
    assertEquals([pathOf(west), await west.innerText("#daily")], [path, `The board of ${day}`]);
    await west.context().clearCookies();
    await west.goto("/daily", { waitUntil: "commit" });
    await west.waitForURL(`/daily/${WEST.date}`);
  },
  { ...PHONE, server: FIXED_DAY, timezoneId: EAST.zone, permissions: ["clipboard-read", "clipboard-write"] },
);

browserTest(
  "with no server, the daily board is that of the device's own day",
  async ({ newPlayer, server }) => {
    const devices = [];
    for (const { zone } of [EAST, WEST]) {
      const page = await newPlayer({ timezoneId: zone });
      await open(page, "/play");
      await kept(page, "/offline");
      devices.push({ zone, page });
    }
    await server.kill();
    for (const { zone, page } of devices) {
      const before = Date.now();
      await open(page, "/daily");
      const boards = [before, Date.now()].map((time) => `/daily/${dateIn(zone, time)}`);
      assert(boards.includes(pathOf(page)), `${pathOf(page)} in ${zone}`);
    }
  },
);
