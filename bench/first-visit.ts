/** How long a first visit takes on a slow phone, beside the least that any page could. */
import type { Browser } from "playwright-core";
import { watchReady } from "../tests/support/first-visit.ts";
import { percentile } from "./report.ts";

const VISITS = 9;
const BYTES_A_SECOND = 1_600_000 / 8;
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: BYTES_A_SECOND,
  uploadThroughput: BYTES_A_SECOND,
};

/** The value of `time` in the page once it has one, on a visit with nothing cached. */
async function visit(browser: Browser, url: string, time: string): Promise<number> {
  await using context = await browser.newContext({ viewport: { width: 360, height: 740 } });
  const page = await context.newPage();
  await watchReady(page);
  const cdp = await context.newCDPSession(page);
  await cdp.send("Network.emulateNetworkConditions", NETWORK);
  await cdp.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto(url);
  return await (await page.waitForFunction(time)).jsonValue() as number;
}

/** Median milliseconds from the start of the navigation, over visits taken in turn. */
export async function measureFirstVisit(
  browser: Browser,
  url: string,
): Promise<{ board: number; bare: number }> {
  await using oneLine = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen: () => {} },
    () => new Response("<!DOCTYPE html><p>One line.", { headers: { "content-type": "text/html" } }),
  );
  const board: number[] = [], bare: number[] = [];
  for (let i = 0; i < VISITS; i++) {
    board.push(await visit(browser, url, "globalThis.readyAt"));
    bare.push(
      await visit(
        browser,
        `http://127.0.0.1:${oneLine.addr.port}/`,
        "performance.getEntriesByType('navigation')[0].loadEventEnd",
      ),
    );
  }
  return { board: percentile(board, 0.5), bare: percentile(bare, 0.5) };
}
