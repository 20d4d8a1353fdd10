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
import { type ServerOptions, startServer, type TestServer } from "./server.ts";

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
  { server: serverOptions, doubleTapsAcrossPages, ...contextOptions }: BrowserTestOptions = {},
): void {
  Deno.test({
    ...skipWithout(findChromium(), name, NO_CHROMIUM),
    // Playwright leaves timers and pipes behind that are not the test's to close.
    sanitizeOps: false,
    sanitizeResources: false,
    async fn(): Promise<void> {
      await using server = await startServer(serverOptions);
      await using browser = await launchBrowser();
      const problems: string[] = [];

      async function newPlayer(options: BrowserContextOptions = {}): Promise<Page> {
        const context = await browser.newContext({ baseURL: server.url, ...contextOptions, ...options });
        context.setDefaultTimeout(TIMEOUT_MS);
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
