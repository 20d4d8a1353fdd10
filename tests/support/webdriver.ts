/** Tests that drive the real app in Firefox, over WebDriver BiDi, and in WebKit, over classic WebDriver. */
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { Builder, By } from "selenium-webdriver";
import { findProgram, skipWithout } from "./programs.ts";
import { startServer, type TestServer } from "./server.ts";

const TIMEOUT_MS = 60_000;
const POLL_MS = 100;

/** The little that both libraries are asked for. */
interface Driver extends AsyncDisposable {
  goto(url: string): Promise<unknown>;
  click(selector: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
}

export interface Tab {
  goto(path: string): Promise<unknown>;
  /** Waits for the element, then clicks it with the mouse. */
  click(selector: string): Promise<unknown>;
  /** Waits until the expression, which may give a promise, is truthy, and returns it. */
  until(expression: string): Promise<unknown>;
  waitFor(selector: string): Promise<unknown>;
}

async function poll<T>(what: string, attempt: () => Promise<T>): Promise<T> {
  let last: unknown;
  for (const deadline = Date.now() + TIMEOUT_MS; Date.now() < deadline;) {
    const result = await attempt().catch((error) => void (last = error));
    if (result) return result;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  throw new Error(`Gave up waiting for ${what}`, { cause: last });
}

async function openFirefox(executablePath: string): Promise<Driver> {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    timeout: TIMEOUT_MS,
    protocolTimeout: TIMEOUT_MS,
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url, { timeout: TIMEOUT_MS }),
    click: (selector) => page.click(selector),
    evaluate: (expression) => page.evaluate(expression),
    [Symbol.asyncDispose]: () => browser.close(),
  };
}

function freePort(): number {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  return listener.addr.port;
}

/** WebKit has no headless mode, so it gets a display of its own, and a home for its caches. */
async function openWebKit(program: string): Promise<Driver> {
  await using stack = new AsyncDisposableStack();
  const home = stack.adopt(
    await Deno.makeTempDir(),
    (path) => Deno.remove(path, { recursive: true }).catch(() => {}),
  );
  const display = stack.use(
    new Deno.Command("Xvfb", {
      args: ["-displayfd", "1", "-nolisten", "tcp"],
      stdout: "piped",
      stderr: "null",
    }).spawn(),
  );
  const number = new TextDecoder().decode((await display.stdout.getReader().read()).value).trim();
  const port = freePort();
  const env = {
    DISPLAY: `:${number}`,
    HOME: home,
    XDG_CACHE_HOME: join(home, "cache"),
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  };
  stack.use(
    new Deno.Command(program, { args: [`--port=${port}`], env, stdout: "null", stderr: "null" }).spawn(),
  );
  const url = `http://127.0.0.1:${port}`;
  await poll("WebKit's driver", async () => (await fetch(`${url}/status`)).json());
  const session = await new Builder().usingServer(url)
    .withCapabilities({ browserName: "MiniBrowser", timeouts: { pageLoad: TIMEOUT_MS } }).build();
  stack.defer(() => session.quit());
  const running = stack.move();
  return {
    goto: (url) => session.get(url),
    click: (selector) => session.findElement(By.css(selector)).click(),
    evaluate: (expression) => session.executeScript(`return ${expression}`),
    [Symbol.asyncDispose]: () => running.disposeAsync(),
  };
}

const BROWSERS = {
  Firefox: {
    program: Deno.env.get("FIREFOX_PATH") || findProgram(["firefox-esr", "firefox"]),
    needs: "firefox-esr, or FIREFOX_PATH",
    open: openFirefox,
  },
  WebKit: {
    program: findProgram(["Xvfb"]) && findProgram(["WebKitWebDriver"]),
    needs: "webkit2gtk-driver and xvfb",
    open: openWebKit,
  },
};

type Steps = Record<string, (tab: Tab, server: TestServer) => Promise<void>>;

/** Runs the steps, in order, in one tab of each browser. */
export function otherBrowsersTest(steps: Steps): void {
  for (const [name, { program, needs, open }] of Object.entries(BROWSERS)) {
    Deno.test({
      ...skipWithout(program, name, `It needs ${needs}.`),
      sanitizeOps: false,
      sanitizeResources: false,
      async fn(t): Promise<void> {
        if (!program) throw new Error(`${name} was not found. It needs ${needs}.`);
        await using server = await startServer();
        await using driver = await open(program);
        const until = (expression: string) => poll(expression, () => driver.evaluate(expression));
        const waitFor = (selector: string) => until(`!!document.querySelector(${JSON.stringify(selector)})`);
        const goto = (path: string) => driver.goto(server.url + path);
        const click = (selector: string) => waitFor(selector).then(() => driver.click(selector));
        for (const [step, run] of Object.entries(steps)) {
          await t.step(step, () => run({ goto, click, until, waitFor }, server));
        }
      },
    });
  }
}
