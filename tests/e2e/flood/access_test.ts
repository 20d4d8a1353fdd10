import { assertEquals, assertStringIncludes } from "@std/assert";
import { LEVELS } from "../../../engine/flood/ladder.ts";
import { assertAccessible, browserTest } from "../../support/browser.ts";
import { bestGame } from "../../support/flood.ts";
import { MIDDAY, moveCount, open, OTTER, pathOf, PHONE, pick } from "./support.ts";

const WATCH_SHIFTS = `window.shifted = [];
  new PerformanceObserver((list) => shifted.push(...list.getEntries().flatMap((entry) =>
    entry.sources.map((source) => source.node?.outerHTML?.slice(0, 80) ?? source.node?.data)
  ))).observe({ type: "layout-shift", buffered: true })`;

for (const [colorScheme, size] of [["light", PHONE], ["dark", {}]] as const) {
  browserTest(
    `flood pages load with no axe violation and no layout shift, ${colorScheme}`,
    async ({ page }) => {
      await page.addInitScript(WATCH_SHIFTS);
      await page.goto("/levels");
      await assertAccessible(page);
      for (const level of LEVELS) {
        await page.request.post("/api/results", { data: bestGame(`/level/${level}/otter`) });
      }
      const boards = [
        "/level/4/s9",
        "/level/24/a",
        "/play",
        "/daily",
        "/board/3x2-4-tl-p5/012301?beat=4",
        "/offline",
      ];
      for (const path of [...boards, "/today", "/levels", "/finale", "/help", "/nowhere", "/level/99"]) {
        await page.goto(path);
        if (boards.includes(path)) await page.waitForSelector("[data-target]:visible");
        await assertAccessible(page);
        assertEquals(await page.evaluate("shifted"), [], path);
      }
      for (const moves of [OTTER.win, OTTER.loss]) {
        await open(page, `${OTTER.path}?moves=`);
        await pick(page, moves);
        await page.waitForSelector("[data-record]");
        await assertAccessible(page);
      }
      await open(page, "/daily");
      const daily = pathOf(page);
      for (const color of bestGame(daily).moves) await page.keyboard.press(String(Number(color) + 1));
      await page.waitForSelector("[data-daily]");
      for (const path of [OTTER.path, daily]) {
        await page.goto(path);
        await page.waitForSelector(".ending:has([data-outcome]) ~ .tools");
        await assertAccessible(page);
        assertEquals(await page.evaluate("shifted"), [], `${path}, finished`);
      }
      await page.goto(`${OTTER.path}?replay=${OTTER.win}&review=1`);
      await page.waitForSelector('[data-review="done"]');
      assertEquals(await page.evaluate("shifted"), [], "a link to a review");
    },
    { colorScheme, ...size, ...MIDDAY },
  );
}

browserTest("the board can be explored, heard and finished by keyboard alone", async ({ page }) => {
  const { keyboard } = page;
  const tabTo = async (selector: string) => {
    for (let i = 0; i < 40 && await page.locator(`:is(${selector}):focus`).count() === 0; i++) {
      await keyboard.press("Tab");
    }
  };
  const focused = () =>
    page.locator(":focus").evaluate((node) => node.matches("[data-board]") ? "board" : node.textContent);
  await open(page, OTTER.path);
  assertEquals(await page.getAttribute('[data-color="2"]', "aria-label"), "Green, captures 1 cell");
  await tabTo("[data-board]");
  await keyboard.press("ArrowDown");
  assertEquals(await page.innerText(".message[role=status]"), "Row 2, column 1: Cyan, captured.");
  await keyboard.press("ArrowRight");
  assertEquals(await page.innerText(".message"), "Row 2, column 2: Green, takes 1 cell.");
  await keyboard.press("Alt+ArrowRight");
  await keyboard.press("Enter");
  assertEquals(await page.textContent(".message"), "Move 1 of 8. Green captured 1 cell.");

  await page.waitForSelector("[data-target]:visible");
  await tabTo("[data-undo]");
  await keyboard.press("Enter");
  assertEquals([await moveCount(page), await focused()], [0, "board"]);
  await keyboard.press("y");

  await tabTo("[data-more]");
  await keyboard.press("Enter");
  await assertAccessible(page);
  await page.getByRole("button", { name: "Read the board as a table" }).press("Enter");
  await page.waitForSelector("table");
  assertEquals(await page.locator("tr").first().locator("td").allInnerTexts(), [
    "Green, captured",
    "Blue",
    "Green",
    "Black",
  ]);
  await assertAccessible(page);
  await keyboard.press("Escape");

  await tabTo('[data-color="3"]');
  await keyboard.press("Space");
  for (const color of OTTER.win.slice(2)) await keyboard.press(String(Number(color) + 1));
  assertStringIncludes((await page.textContent(".message"))!, "You won.");
  await page.waitForSelector(".result:focus");
  await keyboard.press("Tab");
  assertEquals([await moveCount(page), await focused()], [7, "Play level 5"]);
  for (const name of ["Review", "Share"]) {
    await page.getByRole("button", { name }).press("Enter");
    await page.waitForSelector(".panel:focus, dialog :focus");
    await keyboard.press("Escape");
    await page.waitForSelector(".panel, dialog", { state: "detached" });
    assertEquals(await focused(), name);
  }
  await page.press("[data-more]", "Enter");
  await page.getByRole("link", { name: "Retry" }).press("Enter");
  assertEquals([await moveCount(page), await focused()], [0, "board"]);
  for (const color of OTTER.win) await keyboard.press(String(Number(color) + 1));
  await page.getByText("Your earlier 3 stars stand.").waitFor();
  await tabTo("[data-next]");
  await keyboard.press("Enter");
  await page.waitForURL(/\/level\/5\//);
});
