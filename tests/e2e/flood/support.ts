/** Steps that the flood game's browser tests share. */
import type { Page } from "playwright-core";

/** A level 4 board, a line that wins it on target, and one that loses. */
export const OTTER = { path: "/level/4/otter", cells: "5320523110445052", win: "2310425", loss: "01010101" };

export const PHONE = { viewport: { width: 360, height: 640 } };

/** Far from midnight, and with the same daily board on every run. */
export const MIDDAY = { startTime: "2026-03-04T12:00Z" };

export async function ready(page: Page): Promise<void> {
  await page.waitForSelector("[data-board][data-ready]");
}

export async function open(page: Page, path: string): Promise<void> {
  await page.goto(path);
  await ready(page);
}

export async function pick(page: Page, moves: string): Promise<void> {
  for (const color of moves) await page.click(`[data-color="${color}"]`);
}

export function press(page: Page, name: string): Promise<void> {
  return page.getByRole("button", { name, exact: true }).or(page.getByRole("link", { name, exact: true }))
    .first().click();
}

/** Presses an entry of the More menu. */
export async function fromMenu(page: Page, name: string): Promise<void> {
  await page.click("[data-more]");
  await press(page, name);
}

/** The tap carries its own time, in seconds since 1970, so a slow machine cannot pull two of them apart. */
export async function tapAt(page: Page, point: { x: number; y: number }, timestamp: number): Promise<void> {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp });
  await cdp.send("Input.dispatchTouchEvent", {
    type: "touchEnd",
    touchPoints: [],
    timestamp: timestamp + .04,
  });
}

export function cells(page: Page): Promise<string | null> {
  return page.getAttribute("[data-board]", "data-cells");
}

export async function moveCount(page: Page): Promise<number> {
  return Number(await page.textContent("[data-moves]"));
}

export function pathOf(page: Page): string {
  return page.url().replace(/^\w+:\/\/[^/]+/, "");
}

/** The player's progress, once the server has `played` games. */
export async function progressAt(page: Page, played: number): Promise<Record<string, unknown>> {
  for (let tries = 0; tries < 300; tries++) {
    const progress = await (await page.request.get("/api/progress")).json();
    if (progress.played === played) return progress;
    await page.waitForTimeout(150);
  }
  throw new Error(`The server never had exactly ${played} games.`);
}

/** Hints, followed to the end of the game. */
export async function followHints(page: Page): Promise<void> {
  while (!await page.locator("[data-over]").count()) {
    await page.click("[data-hint]");
    await page.click("[data-hinted]");
  }
  await page.waitForSelector("[data-outcome]");
}

/** Waits until the service worker controls the page and the cache whose name ends in `release` has `shell`. */
export async function kept(page: Page, shell: string, release = "", language?: string): Promise<void> {
  await page.evaluate(async ({ shell, release, language }) => {
    for (let tries = 0; tries < 400; tries++) {
      const cacheName = (await caches.keys()).find((name) => name.endsWith(release));
      const { installing, waiting, active } = await navigator.serviceWorker.ready;
      const settled = navigator.serviceWorker.controller && !installing && !waiting &&
        active?.state === "activated";
      const copy = settled && cacheName && await caches.match(shell, { cacheName, ignoreVary: true });
      if (copy && (!language || copy.headers.get("content-language") === language)) return;
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    throw new Error(`${shell} was never kept.`);
  }, { shell, release, language });
}
