/** What a board's page loads before it can be played. */
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";

/** From the next page on, sets `readyAt` in the page to the time at which its board became playable. */
export async function watchReady(page: Page): Promise<void> {
  await page.addInitScript(`new MutationObserver(() => globalThis.readyAt ??= performance.now())
    .observe(document, { subtree: true, attributeFilter: ["data-ready"] })`);
}

export async function gzippedSize(url: string): Promise<number> {
  return gzipSync(await (await fetch(url)).bytes()).length;
}

/** The files that were asked for before `readyAt`, and the gzipped size of the scripts among them. */
export async function loadedBeforeReady(page: Page): Promise<{ files: string[]; scriptBytes: number }> {
  const files = await page.evaluate<string[]>(`performance.getEntriesByType("resource")
    .filter((entry) => entry.startTime <= readyAt).map((entry) => entry.name)`);
  const sizes = await Promise.all(files.filter((url) => url.endsWith(".js")).map(gzippedSize));
  return { files, scriptBytes: sizes.reduce((sum, bytes) => sum + bytes) };
}
