import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { assertAccessible, browserTest } from "../../support/browser.ts";
import {
  cells,
  followHints,
  kept,
  MIDDAY,
  open,
  OTTER,
  pathOf,
  pick,
  press,
  progressAt,
  ready,
} from "./support.ts";

browserTest(
  "after one visit the ladder and free play work with no server",
  async ({ page, context, server }) => {
    await open(page, OTTER.path);
    await kept(page, "/offline");
    const cdp = await context.newCDPSession(page);
    const { installabilityErrors } = await cdp.send("Page.getInstallabilityErrors");
    assertEquals(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
    const stored = await page.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0]);
      const scripts = (await cache.matchAll()).filter(({ url }) => url.endsWith(".js"));
      return Promise.all(scripts.map((response) => response.text()));
    });
    assert(stored.some((text) => text.includes("captured nothing")));
    assert(!stored.some((text) => /factor(y|ies)/i.test(text)), "The ladder has loaded some of Azool");

    await pick(page, "23");
    await server.kill();
    await cdp.send("Network.clearBrowserCache");
    await open(page, "/");
    assertEquals([pathOf(page), await cells(page)], [OTTER.path, "3320333110445052"]);
    await pick(page, OTTER.win.slice(2));
    await page.waitForSelector("[data-unsent]");
    await page.click("[data-next]");
    await page.waitForURL(/\/level\/5\/\w+$/);
    await ready(page);
    await followHints(page);
    await page.waitForSelector('[data-outcome="won"]');
    await open(page, "/");
    assertMatch(pathOf(page), /^\/level\/6\/\w+$/);

    await page.goto("/levels");
    await page.waitForSelector('[data-level="5"][data-won]');
    await assertAccessible(page);
    await press(page, "Keep climbing");
    await page.waitForURL(/\/level\/6\/\w+$/);

    await open(page, "/play");
    await page.fill("[name=width]", "5");
    await press(page, "New board");
    await page.waitForURL(/\/play\/5x22-6-bl\/\w+$/);
    await open(page, "/daily");
    await page.waitForSelector("[data-target]:visible");
    await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))");
    assertEquals(await page.locator("#daily").allInnerTexts(), ["Today's board"]);
    await page.goto("/stats");
    assertStringIncludes(await page.innerText("[data-offline]:has(h1)"), "needs the network");
    await assertAccessible(page);
    await page.goto("/level/99");
    assertStringIncludes(await page.innerText("[data-offline]:has(h1)"), "4 to 24");

    await server.restart();
    await page.goto("/help");
    assertEquals((await progressAt(page, 2)).level, 6);
  },
  MIDDAY,
);

browserTest(
  "a new release replaces the cached one whole, and keeps the game in progress",
  async ({ page, url }) => {
    // Stands in for deploying: each release has files of its own under /assets/<release>/, and the old ones are gone.
    let release: string | undefined = "one";
    await using site = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
      const { pathname } = new URL(request.url);
      if (!release) return new Response("Bad gateway", { status: 502 });
      const path = pathname.replace(`/assets/${release}/`, "/assets/");
      const response = await fetch(url + path, { redirect: "manual" });
      const text = (await response.text()).replaceAll('"/assets/', `"/assets/${release}/`)
        .replace(/(RELEASE = "[^"]+)/, `$1-${release}`);
      const headers = {
        "content-type": response.headers.get("content-type") ?? "",
        "cache-control": "no-store",
      };
      return new Response(text, { status: response.status, headers });
    });
    const board = `http://127.0.0.1:${site.addr.port}${OTTER.path}`;
    await open(page, board);
    await kept(page, "/offline", "one");
    await pick(page, "23");

    for (release of ["two", "three"]) {
      await page.evaluate(
        "navigator.serviceWorker.ready.then((registration) => registration.update()).then(() => {})",
      );
      await kept(page, "/offline", release);
    }
    assertEquals((await page.evaluate<string[]>("caches.keys()")).map((name) => name.split("-").at(-1)), [
      "two",
      "three",
    ]);
    await pick(page, "1");

    release = undefined;
    await open(page, board);
    assertEquals(await cells(page), "1120111110445052");
    await page.click("[data-hint]");
    await page.waitForSelector("[data-hinted]");
    const files = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    const releases = new Set(files.flatMap((file) => /\/assets\/(\w+)\//.exec(file)?.[1] ?? []));
    assertEquals([...releases], ["three"]);
    await page.context().close();
  },
);
