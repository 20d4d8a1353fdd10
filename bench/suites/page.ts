/** The level 24 page: its size, the cost of a move, how soon help comes, and how fast the server draws it. */
import { gzipSync } from "node:zlib";
import type { Browser, Page } from "playwright-core";
import { launchBrowser } from "../../tests/support/browser.ts";
import { greedyGame } from "../../tests/support/flood.ts";
import { startServer } from "../../tests/support/server.ts";
import { measureRates } from "../page-rate.ts";
import { percentile, report } from "../report.ts";

const BOARDS = ["otter", "heron", "lynx", "marten", "ibis"].map((seed) => `/level/24/${seed}`);
const MOVES = 30;
/** Longer than the flood's animation, so that all its frames are counted. */
const SETTLE_MS = 450;

function kilobytes(bytes: number): string {
  return `${(bytes / 1000).toFixed(1)} KB`;
}

function spread(times: number[]): string {
  return `${percentile(times, 0.5).toFixed(1)} ms, max ${Math.max(...times).toFixed(1)}`;
}

async function open(browser: Browser, url: string): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 360, height: 740 }, serviceWorkers: "block" });
  await page.addInitScript(`new MutationObserver(() => globalThis.readyAt ??= performance.now())
    .observe(document, { subtree: true, attributeFilter: ["data-ready"] })`);
  await page.goto(url);
  await page.waitForSelector("[data-target]:visible");
  return page;
}

async function sizes(page: Page): Promise<void> {
  const gzipped = async (url: string): Promise<number> => gzipSync(await (await fetch(url)).bytes()).length;
  const scripts = await page.evaluate<string[]>(`performance.getEntriesByType("resource")
    .filter((entry) => entry.name.endsWith(".js") && entry.startTime <= readyAt).map((entry) => entry.name)`);
  const script = (await Promise.all(scripts.map(gzipped))).reduce((sum, bytes) => sum + bytes);
  report("HTML, gzipped", kilobytes(await gzipped(page.url())), "at most 6 KB");
  report(
    `JavaScript before interactive, gzipped (${scripts.length} files)`,
    kilobytes(script),
    "at most 22 KB",
  );
}

/**
 * Clicks at the start of a frame, and returns once that frame is painted, so the time holds no wait for the display:
 * only the move's script, style, layout and paint.
 */
function timedMove(color: string): Promise<number> {
  return new Promise((resolve) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel(), start = performance.now();
      port1.onmessage = () => resolve(performance.now() - start);
      document.querySelector<HTMLElement>(`[data-color="${color}"]`)!.click();
      port2.postMessage(null);
    })
  );
}

/** For each move, its own frame, and by Chromium's count all that the main thread does until the flood has spread. */
async function moveCosts(page: Page, path: string): Promise<{ frames: number[]; totals: number[] }> {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Performance.enable");
  await cdp.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const busy = async (): Promise<number> =>
    1000 *
    (await cdp.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")!.value;
  const frames: number[] = [], totals: number[] = [];
  for (const color of greedyGame(path).moves.slice(0, MOVES)) {
    const before = await busy();
    const expression = `(${timedMove})("${color}")`;
    frames.push((await cdp.send("Runtime.evaluate", { expression, awaitPromise: true })).result.value);
    await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
    totals.push(await busy() - before);
  }
  return { frames, totals };
}

/** The time from a click on `button` until `selector` matches, measured in the page. */
function timeUntil(page: Page, button: string, selector: string): Promise<number> {
  return page.locator(button).evaluate((element: HTMLElement, selector) =>
    new Promise<number>((resolve) => {
      const start = performance.now();
      new MutationObserver(() => document.querySelector(selector) && resolve(performance.now() - start))
        .observe(document.body, { subtree: true, attributes: true, childList: true });
      element.click();
    }), selector);
}

await using server = await startServer();
{
  await using browser = await launchBrowser();
  const first = await open(browser, server.url + BOARDS[0]);
  await sizes(first);
  const { frames, totals } = await moveCosts(first, BOARDS[0]);
  report("A move, CPU slowed 4 times (median)", spread(frames), "under 16 ms");
  report("  with every later frame of its animation", spread(totals));
  await first.close();

  const hints: number[] = [], reviews: number[] = [];
  for (const path of BOARDS) {
    const page = await open(browser, server.url + path);
    for (const [i, color] of [...greedyGame(path).moves].entries()) {
      if (i < 5) hints.push(await timeUntil(page, "[data-hint]", "[data-hinted]"));
      await page.keyboard.press(String(Number(color) + 1));
    }
    reviews.push(await timeUntil(page, "button:text-is('Review')", "[data-review=done]"));
    await page.close();
  }
  report("A hint (median)", spread(hints), "within 300 ms");
  report("A whole review (median)", spread(reviews), "within 5,000 ms");
}

const rates = await measureRates(server.url);
if (rates) {
  report("Pages a second, a new seed each", rates.app.toFixed(0));
  report("The same bytes from a bare Deno.serve", rates.bare.toFixed(0));
  report("Share of the bare rate", `${(100 * rates.app / rates.bare).toFixed(1)}%`, "8% or more");
} else console.log("The page rate needs wrk, which is not installed.");
