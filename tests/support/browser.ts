/** Tests that drive the real app in the system's Chromium. */
import axe from "axe-core";
import {
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  chromium,
  type Page,
} from "playwright-core";
import { assertEquals } from "@std/assert";
import { findProgram, skipWithout } from "./programs.ts";
import { type ServerOptions, startingAt, startServer, type TestServer } from "./server.ts";

export interface BrowserTools {
  /** `page.goto` takes paths as well as whole URLs. */
  page: Page;
  context: BrowserContext;
  url: string;
  server: TestServer;
  /** A page with cookies and storage of its own: another player, or another device. */
  newPlayer(options?: BrowserContextOptions): Promise<Page>;
}

export interface BrowserTestOptions extends BrowserContextOptions {
  server?: ServerOptions;
  /** Starts the clocks of the server and the pages here, for a test that depends on the day or its board. */
  startTime?: string;
  /** Lets a click and one on the next page make a double tap. */
  doubleTapsAcrossPages?: boolean;
}

const NO_CHROMIUM = "Chromium was not found. Install it, or set CHROMIUM_PATH to its executable.";

/** Generous, since it only decides how long a failing test takes. */
const TIMEOUT_MS = 45_000;

function findChromium(): string | undefined {
  return Deno.env.get("CHROMIUM_PATH") ||
    findProgram(["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"]);
}

export function launchBrowser(): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error(NO_CHROMIUM);
  return chromium.launch({ executablePath });
}

/** A context would otherwise take the machine's, and a first visit in another day's zone loads the page twice. */
const PLACE = { timezoneId: "UTC", locale: "en-US" };

function shiftClock(offset: number): void {
  const { now } = Date;
  Date.now = () => now() + offset;
}

/** A test can click the same spot on the next page sooner than a person would mean to, and the page drops that click. */
function forgetLastTap(): void {
  try {
    sessionStorage.removeItem("color-match:tap");
  } catch {
    // Blocked storage holds no tap.
  }
}

/** A test with its own server and browser. An uncaught error or a policy violation on any page fails it. */
export function browserTest(
  name: string,
  run: (tools: BrowserTools) => Promise<void>,
  { server: serverOptions, startTime, doubleTapsAcrossPages, ...contextOptions }: BrowserTestOptions = {},
): void {
  Deno.test({
    ...skipWithout(findChromium(), name, NO_CHROMIUM),
    // Playwright leaves timers and pipes behind that are not the test's to close.
    sanitizeOps: false,
    sanitizeResources: false,
    async fn(): Promise<void> {
      await using server = await startServer(startTime ? startingAt(startTime) : serverOptions);
      const offset = startTime ? Date.parse(startTime) - Date.now() : 0;
      await using browser = await launchBrowser();
      const problems: string[] = [];

      async function newPlayer(options: BrowserContextOptions = {}): Promise<Page> {
        const context = await browser.newContext({
          baseURL: server.url,
          ...PLACE,
          ...contextOptions,
          ...options,
        });
        context.setDefaultTimeout(TIMEOUT_MS);
        if (offset) await context.addInitScript(shiftClock, offset);
        if (!doubleTapsAcrossPages) await context.addInitScript(forgetLastTap);
        context.on("weberror", (event) => problems.push(event.error().stack || event.error().message));
        context.on("console", (message) => {
          if (/Content.Security.Policy/i.test(message.text())) problems.push(message.text());
        });
        return context.newPage();
      }

      const page = await newPlayer();
      try {
        await run({ page, context: page.context(), url: server.url, server, newPlayer });
      } catch (error) {
        console.error([...problems, `The server printed:\n${server.output()}`].join("\n"));
        throw error;
      }
      assertEquals(problems, [], "The page reported errors");
    },
  });
}

/** Fails on any axe-core violation in the page as it stands. */
export async function assertAccessible(page: Page): Promise<void> {
  // Evaluated rather than added as a script tag, which the page's policy would refuse.
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ resultTypes: ['violations'] })");
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`)
  );
  assertEquals(found, [], `Accessibility violations on ${page.url()}`);
}
