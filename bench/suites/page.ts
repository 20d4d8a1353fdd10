/** The level 24 page: its size, a first visit, the cost of a move, how soon help comes, and how fast the server draws it. */
import type { Browser, Page } from "playwright-core";
import { launchBrowser } from "../../tests/support/browser.ts";
import { gzippedSize, loadedBeforeReady, watchReady } from "../../tests/support/first-visit.ts";
import { greedyGame } from "../../tests/support/flood.ts";
import { startServer } from "../../tests/support/server.ts";
import { measureFirstVisit } from "../first-visit.ts";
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
  await watchReady(page);
  await page.goto(url);
  await page.waitForSelector("[data-target]:visible");
  return page;
}

async function sizes(page: Page): Promise<void> {
  const { files, scriptBytes } = await loadedBeforeReady(page);
  report("HTML, gzipped", kilobytes(await gzippedSize(page.url())));
  report("JavaScript before it is playable, gzipped", kilobytes(scriptBytes), "at most 36 KB");
  report("Requests before it is playable", String(files.length + 1));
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
  const visit = await measureFirstVisit(browser, server.url + BOARDS[0]);
  report("A first visit on a slow phone, until playable (median)", `${visit.board.toFixed(0)} ms`);
  report("A one-line page, until loaded (median)", `${visit.bare.toFixed(0)} ms`);
  report("The first over the second", (visit.board / visit.bare).toFixed(2), "at most 2.4");

  const frames: number[] = [], totals: number[] = [];
  for (const path of BOARDS.slice(0, 3)) {
    const page = await open(browser, server.url + path);
    if (path === BOARDS[0]) await sizes(page);
    const costs = await moveCosts(browser, page, path);
    frames.push(...costs.frames);
    totals.push(...costs.totals);
    await page.close();
  }
  report("A move, CPU slowed 4 times (median)", spread(frames), "at most 50 ms");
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
  report("Share of the bare rate", `${(100 * rates.app / rates.bare).toFixed(1)}%`, "4% or more");
} else console.log("The page rate needs wrk, which is not installed.");
