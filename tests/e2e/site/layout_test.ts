/** Every page on the narrowest phone. The games' own tests cover their later states. */
import { assertEquals } from "@std/assert";
import type { Page } from "playwright-core";
import { azoolGame, exportedGames, ladderWin } from "../../server/support.ts";
import { browserTest } from "../../support/browser.ts";
import { assertFits, useLargeText, useWideFont } from "../../support/layout.ts";

const PAGES = [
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
async function ownPages({ request }: Page): Promise<string[]> {
  const name = "W".repeat(24);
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

const SETTINGS = {
  "the system's font": [],
  "DejaVu Sans": [useWideFont],
  "DejaVu Sans at 150%": [useWideFont, useLargeText],
};

for (const [setting, steps] of Object.entries(SETTINGS)) {
  browserTest(`no page is cut off at 320 px in ${setting}`, async ({ page }) => {
    for (const step of steps) await step(page);
    const faults: string[] = [];
    for (const path of [...await ownPages(page), ...PAGES]) {
      await page.goto(path);
      await assertFits(page).catch((error) => faults.push(error.message));
    }
    assertEquals(faults, []);
    const tops = await page.locator(".site-nav a").evaluateAll((links) =>
      links.map((link) => link.getBoundingClientRect().top)
    );
    assertEquals(tops.length, 4);
    assertEquals(new Set(tops).size, 1, "The menu's rows");
  }, { viewport: { width: 320, height: 568 }, serviceWorkers: "block" });
}
