/** Places, dates and steps that the browser tests of the daily board and groups share. */
import type { Page } from "playwright-core";
import { assertAccessible } from "../../support/browser.ts";
import * as layout from "../../support/layout.ts";
import { startingAt } from "../../support/server.ts";

/** With `FIXED_DAY`, each has its own date, and neither has UTC's. */
export const EAST = { zone: "Pacific/Kiritimati", date: "2026-03-05" };
export const WEST = { zone: "Pacific/Pago_Pago", date: "2026-03-03" };

/** Pages go by the server's clock. */
export const FIXED_DAY = startingAt("2026-03-04T10:10Z");

export async function type(page: Page, moves: string): Promise<void> {
  for (const color of moves) await page.keyboard.press(String(Number(color) + 1));
}

export async function assertFitsNarrow(page: Page): Promise<void> {
  await page.setViewportSize({ width: 320, height: 568 });
  await layout.useWideFont(page);
  await layout.useLargeText(page);
  await page.reload();
  await layout.assertFits(page);
  await assertAccessible(page);
}
