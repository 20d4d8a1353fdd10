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

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** The start and length by the clock, and the length in the thread's CPU time, in microseconds. */
  ts: number;
  dur: number;
  tdur?: number;
}

/**
 * The main thread's CPU time for each move, from a trace: by the clock, a machine with few cores would also count
 * the wait for Chromium's other threads. The click comes at the start of a frame, so one task holds the move's
 * script, style, layout and paint. A total adds every task until the next move.
 */
async function moveCosts(
  browser: Browser,
  page: Page,
  path: string,
): Promise<{ frames: number[]; totals: number[] }> {
  const cdp = await page.context().newCDPSession(page);
  await browser.startTracing(page, { categories: ["toplevel", "blink.user_timing"] });
  await cdp.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.evaluate(async ([moves, settle]) => {
    for (const color of moves) {
      await new Promise(requestAnimationFrame);
      performance.mark("move");
      document.querySelector<HTMLElement>(`[data-color="${color}"]`)!.click();
      await new Promise((resolve) => setTimeout(resolve, settle));
    }
  }, [greedyGame(path).moves.slice(0, MOVES), SETTLE_MS] as const);
  const events: TraceEvent[] = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const marks = events.filter(({ name }) => name === "move");
  const tasks = events.filter(({ name, pid, tid }) =>
    name.endsWith("::RunTask") && pid === marks[0].pid && tid === marks[0].tid
  );
  const busy = (from: number, to: number): number =>
    tasks.filter(({ ts, dur }) => ts + dur > from && ts <= to).reduce(
      (sum, { tdur = 0 }) => sum + tdur / 1000,
      0,
    );
  return {
    frames: marks.map(({ ts }) => busy(ts, ts)),
    totals: marks.map(({ ts }) => busy(ts, ts + 1000 * SETTLE_MS)),
  };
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
  const frames: number[] = [], totals: number[] = [];
  for (const path of BOARDS.slice(0, 3)) {
    const page = await open(browser, server.url + path);
    if (path === BOARDS[0]) await sizes(page);
    const costs = await moveCosts(browser, page, path);
    frames.push(...costs.frames);
    totals.push(...costs.totals);
    await page.close();
  }
  report("A move, CPU slowed 4 times (median)", spread(frames), "under 16 ms");
  report("  with every later frame of its animation", spread(totals));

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

// Both servers start anew, so that neither has done other work.
await server.restart();
const rates = await measureRates(server.url);
if (rates) {
  report("Pages a second, a new seed each", rates.app.toFixed(0));
  report("The same bytes from a bare Deno.serve", rates.bare.toFixed(0));
  report("Share of the bare rate", `${(100 * rates.app / rates.bare).toFixed(1)}%`, "8% or more");
} else console.log("The page rate needs wrk, which is not installed.");
