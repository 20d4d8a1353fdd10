/** The ways back into a game, and what the pages say while the server lacks a result. */
import { assertEquals, assertStringIncludes } from "@std/assert";
import { LEVELS } from "../../../engine/flood/ladder.ts";
import { assertAccessible, browserTest } from "../../support/browser.ts";
import { bestGame } from "../../support/flood.ts";
import {
  kept,
  MIDDAY,
  moveCount,
  open,
  OTTER,
  pathOf,
  PHONE,
  pick,
  press,
  progressAt,
  ready,
} from "./support.ts";

browserTest(
  "a tile of the ladder resumes its game, and Back returns to the ladder",
  async ({ page, context }) => {
    for (const path of ["/level/10/a", "/level/12/a"]) {
      await open(page, path);
      await pick(page, "01");
    }
    await page.goto("/levels");
    await page.locator('[data-level="10"]').getByText("In progress").click();
    await ready(page);
    assertEquals([pathOf(page), await moveCount(page)], ["/level/10/a", 2]);
    await page.goBack();
    await open(page, "/level/12");
    assertEquals([pathOf(page), await moveCount(page)], ["/level/12/a", 2]);
    await page.goBack();
    assertEquals(pathOf(page), "/levels");
    assertEquals((await context.cookies()).map(({ name }) => name).sort(), ["player", "tz"]);
  },
  PHONE,
);

browserTest("the finale does not wait for the last result", async ({ page, context }) => {
  for (const level of LEVELS.slice(1)) {
    await page.request.post("/api/results", { data: bestGame(`/level/${level}/a`) });
  }
  await context.route("**/api/results", (route) => route.abort());
  await open(page, OTTER.path);
  await page.getByText("20 of 21 levels won").waitFor();
  await pick(page, OTTER.win);
  await press(page, "See the finale");
  await page.getByText("You climbed the whole ladder!").waitFor();
}, { serviceWorkers: "block" });

browserTest("a hint asks once before it costs a streak day, and says why", async ({ page }) => {
  await open(page, "/daily");
  await page.click("[data-hint]");
  assertStringIncludes(await page.innerText("dialog [data-price]"), "streak");
  await assertAccessible(page);
  await press(page, "Play it first");
  assertEquals(await page.isVisible("[data-assisted]"), false);
  await page.keyboard.press("h");
  await press(page, "Show a hint");
  await page.getByText(/^Hint: pick \w+\. \w+/).waitFor();
  await page.click("[data-hinted]");
  await page.click("[data-hint]");
  await page.waitForSelector("[data-hinted]");
}, { ...PHONE, ...MIDDAY });

browserTest("a lost game in Stats asks before it spoils a retry", async ({ page }) => {
  await open(page, OTTER.path);
  await pick(page, OTTER.loss);
  await progressAt(page, 1);
  await press(page, "Retry");
  await pick(page, OTTER.win[0]);
  await page.goto("/stats");
  await page.click(`a[href^="${OTTER.path}?replay="]`);
  await press(page, "Keep playing");
  await page.waitForSelector("dialog", { state: "detached" });
  await pick(page, OTTER.win.slice(1));
  await page.waitForSelector('[data-stars="3"]');
});

browserTest(
  "behind a gateway that fails or hangs, the lists and the rules still open",
  async ({ page, url }) => {
    let gateway: (() => Response | Promise<Response>) | undefined = undefined;
    await using site = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, (request) => {
      const { pathname } = new URL(request.url);
      return gateway?.() ?? fetch(url + pathname, { redirect: "manual" });
    });
    const origin = `http://127.0.0.1:${site.addr.port}`;
    await open(page, origin + OTTER.path);
    await kept(page, "/offline");
    gateway = () => new Response("Bad gateway", { status: 502 });
    for (
      const [path, title] of [["/levels", "The ladder"], ["/puzzles", "Puzzles"], ["/help", "How to play"]]
    ) {
      await page.goto(origin + path);
      assertEquals(await page.innerText("h1"), title);
    }
    const hang = Promise.withResolvers<void>();
    gateway = () => hang.promise.then(() => new Response());
    await page.goto(`${origin}/help`);
    assertEquals(await page.innerText("h1"), "How to play");
    hang.resolve();
    await page.context().close();
  },
);
