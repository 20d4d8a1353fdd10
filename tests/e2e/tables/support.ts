/** Playing at an online table in a browser. */
import type { Page } from "playwright-core";
import { fromWrittenMove, moveCount } from "../../../engine/azool/transcript.ts";
import type { TableAnswer } from "../../support/tables.ts";
import { sensibleMove, TABLES } from "../../support/tables.ts";

export const PHONE = { viewport: { width: 360, height: 640 }, reducedMotion: "reduce" } as const;

export const apiPath = (page: Page): string => `/api${new URL(page.url()).pathname}`;

export async function look(page: Page): Promise<TableAnswer> {
  return (await page.request.get(apiPath(page))).json();
}

export async function sitDown(page: Page, link: string, name: string): Promise<void> {
  await page.goto(link);
  await page.getByLabel("Your name").fill(name);
  await page.getByRole("button", { name: "Take a seat" }).click();
  await page.waitForSelector("[data-azool][data-ready]");
}

export async function openTable(page: Page, seats: string[]): Promise<string> {
  const { id } = await (await page.request.post(TABLES, { data: { seats, name: "Ana" } })).json();
  await page.goto(`/azool/tables/${id}`);
  return page.url();
}

/** The clicks are dispatched, since waiting for each button to hold still would take minutes over a game. */
export async function clickMove(page: Page, table: TableAnswer): Promise<void> {
  const { from, color, to } = fromWrittenMove(sensibleMove(table));
  const ready = `[data-can-move][data-moves="${moveCount(table.record)}"]`;
  await page.locator(`${ready} [data-pick="${from}-${color}"]`).first().dispatchEvent("click");
  await page.dispatchEvent(`[data-target="${to}"][data-legal]`, "click");
}

/** Plays one move by clicking, and returns the table after it. */
export async function playTurn(pages: Page[], table: TableAnswer): Promise<TableAnswer> {
  const page = pages[table.turn];
  const [answer] = await Promise.all([page.waitForResponse(/\/moves$/), clickMove(page, table)]);
  return answer.json();
}

/** Plays through the API until `done`, or to the end. */
export async function playQuickly(
  pages: Page[],
  done = (_table: TableAnswer) => false,
): Promise<TableAnswer> {
  let table = await look(pages[0]);
  while (!table.finished && !done(table)) {
    const data = { version: table.version, move: sensibleMove(table) };
    table = await (await pages[table.turn].request.post(`${apiPath(pages[0])}/moves`, {
      data,
      failOnStatusCode: true,
    })).json();
  }
  return table;
}

/** Headless pages are always in sight, so this says otherwise to the page's script. */
export async function setHidden(page: Page, hidden: boolean): Promise<void> {
  await page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}
