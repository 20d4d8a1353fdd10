import { assertEquals, assertStringIncludes } from "@std/assert";
import { Buffer } from "node:buffer";
import type { Page } from "playwright-core";
import { assertAccessible, browserTest } from "../../support/browser.ts";
import { azoolGame, exportedGames, invite, ladderWin } from "../../server/support.ts";
import { until } from "../../support/device.ts";
import { bestGame } from "../../support/flood.ts";
import { useWideFont } from "../../support/layout.ts";
import { Client } from "../../support/app.ts";
import { open, OTTER, pick, ready } from "../flood/support.ts";

async function assertGames(page: Page, count: number): Promise<void> {
  await page.waitForSelector(`[data-figure="games"]:text-is("${count}")`);
}

async function assertAccessibleInBothThemes(page: Page): Promise<void> {
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    await assertAccessible(page);
  }
  assertEquals(await page.evaluate("document.documentElement.scrollWidth > innerWidth"), false);
}

async function chooseFile(page: Page, buffer: Buffer): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click("text=Restore a file")]);
  await chooser.setFiles({ name: "record.json", mimeType: "application/json", buffer });
}

/** A denokv server that can be connected to, and then fails every read and write. Deno retries those forever. */
function serveBrokenKv(): Deno.HttpServer<Deno.NetAddr> {
  return Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen: () => {} },
    ({ url }) =>
      new URL(url).pathname !== "/" ? new Response(null, { status: 500 }) : Response.json({
        version: 2,
        databaseId: crypto.randomUUID(),
        endpoints: [{ url: `${url}kv`, consistency: "strong" }],
        token: "none",
        expiresAt: new Date(Date.now() + 3_600_000),
      }),
  );
}

/** Those of `words` that the device holds in its storage or cookies. */
async function traces(page: Page, words: string[]): Promise<string[]> {
  const held = JSON.stringify(await page.context().storageState());
  return words.filter((word) => held.includes(word));
}

async function startLink(host: Page, guest: Page): Promise<string> {
  await host.click("text=Play on another device");
  await guest.goto((await host.textContent("[data-link]"))!);
  return (await host.textContent("[data-code]"))!;
}

browserTest("a record is restored, merged, downloaded and deleted", async ({ page, newPlayer }) => {
  const phone = await newPlayer();
  await Promise.all([page, phone].map(useWideFont));
  await phone.goto("/stats");
  await chooseFile(phone, Buffer.from("name,moves"));
  await phone.waitForSelector("text=This file is not a download");
  const games = [...exportedGames(600), { kind: "flood" }];
  await chooseFile(phone, Buffer.from(JSON.stringify({ format: "color-match", version: 1, games })));
  assertStringIncludes((await phone.textContent("[data-restored]"))!, "Restored 600 games.1 game could not");
  await assertGames(phone, 600);
  await assertAccessible(phone);

  const { record } = azoolGame("otter", 2, ["Me", "W".repeat(100)]);
  await page.request.post("/api/azool/results", { data: { record, seats: ["human", "human"] } });
  await page.goto("/stats");
  const code = await startLink(page, phone);
  for (const device of [page, phone]) await assertAccessibleInBothThemes(device);
  await phone.fill("#code", code);
  await phone.keyboard.press("Enter");
  await phone.waitForSelector("text=Your devices now share one record");
  await assertGames(phone, 601);
  await assertAccessibleInBothThemes(phone);

  const [file] = await Promise.all([phone.waitForEvent("download"), phone.click("a[download]")]);
  assertEquals(JSON.parse(await Deno.readTextFile(await file.path())).games.length, 601);

  await phone.request.post("/api/results", { data: bestGame("/puzzle/1/solved-seed") });
  await phone.request.post("/api/groups", { data: { title: "Secret club", name: "Zebedee" } });
  await open(phone, "/level/5/begun-seed");
  await pick(phone, "1");
  await phone.route("**/api/results", (route) => route.abort());
  await open(phone, OTTER.path);
  await pick(phone, OTTER.win);
  await phone.waitForSelector("[data-unsent]");
  await phone.goto("/stats");
  assertStringIncludes(await phone.innerText("[data-waiting]"), "Level 4");
  await phone.click("summary:text('Delete everything')");
  await phone.context().setOffline(true);
  await phone.click("text=Yes, delete everything");
  await phone.waitForSelector("text=cannot tell whether your record is deleted");
  await phone.context().setOffline(false);
  await phone.reload();
  await assertGames(phone, 602);
  const own = ["otter", "begun-seed", "solved-seed", "Secret club", "Zebedee"];
  await until(async () => (await traces(phone, own)).includes("Secret club"));
  await phone.waitForSelector("text=1 game waiting to be sent");
  await phone.click("summary:text('Delete everything')");
  await phone.click("text=Yes, delete everything");
  await phone.waitForSelector("text=Everything is deleted");
  // The page goes on to store what it hears of the new, empty record, so storage need not be empty.
  await phone.waitForLoadState("networkidle");
  assertEquals(await traces(phone, own), []);
  await page.goto("/stats");
  for (const device of [page, phone]) await assertGames(device, 0);

  await chooseFile(
    phone,
    Buffer.from(JSON.stringify({ format: "color-match", version: 1, games: games.slice(0, 14) })),
  );
  await phone.waitForSelector("text=Restored 14 games");
  await assertGames(phone, 14);
  assertEquals(await phone.locator("text=Everything is deleted").count(), 0);
}, { viewport: { width: 320, height: 640 }, serviceWorkers: "block" });

browserTest("Stats says what really happened when answers are lost", async ({ page }) => {
  const loseFirstAnswer = (url: string) =>
    page.route(
      url,
      (route) =>
        route.fetch({ maxRedirects: 0, headers: route.request().headers() }).then(() => route.abort()),
      { times: 1 },
    );
  await page.goto("/stats");
  await loseFirstAnswer("**/api/restore");
  await chooseFile(
    page,
    Buffer.from(JSON.stringify({ format: "color-match", version: 1, games: exportedGames(3) })),
  );
  await page.waitForSelector("text=Restored 3 games");

  await page.route("**/api/results", (route) => route.abort());
  await open(page, OTTER.path);
  await pick(page, OTTER.win);
  await page.waitForSelector("[data-unsent]");
  await page.goto("/stats");
  await page.waitForSelector("[data-waiting]");
  await page.route("**/api/export", (route) => route.abort(), { times: 1 });
  await page.click("a[download]");
  await page.waitForSelector("text=The download failed");
  await Promise.all([page.waitForEvent("download"), page.click("a[download]")]);
  await page.waitForSelector("text=The file lacks the games that are waiting");

  // The result gets through only once the download has been asked for.
  const asked = Promise.withResolvers<void>();
  await page.route("**/api/results", (route) => asked.promise.then(() => route.continue()));
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.click("a[download]").then(asked.resolve),
  ]);
  assertEquals(JSON.parse(await Deno.readTextFile(await file.path())).games.length, 4);
  await assertGames(page, 4);

  await loseFirstAnswer("**/stats/delete");
  await page.click("summary:text('Delete everything')");
  await page.click("text=Yes, delete everything");
  await page.waitForSelector("text=Everything is deleted");
  await assertGames(page, 0);
}, { serviceWorkers: "block" });

browserTest("the offline page gives way to Stats when the network returns", async ({ page }) => {
  await page.goto("/stats");
  await page.evaluate("navigator.serviceWorker.ready.then(() => {})");
  await page.context().setOffline(true);
  await page.reload();
  await page.waitForSelector("text=You are offline");
  await page.context().setOffline(false);
  await assertGames(page, 0);
});

browserTest("devices are linked and signed out without JavaScript", async ({ page, newPlayer }) => {
  const phone = await newPlayer();
  for (let batch = 0; batch < 3; batch++) {
    const data = { format: "color-match", version: 1, games: exportedGames(100, `batch${batch}`) };
    await phone.request.post("/api/restore", { data });
  }
  await page.goto("/stats");
  const code = await startLink(page, phone);
  await page.click("text=Back to my stats");
  await page.waitForURL("/stats");
  await page.goBack();
  assertEquals(await page.textContent("[data-code]"), code);
  await phone.fill("#code", code);
  await phone.keyboard.press("Enter");
  await phone.click("[action='/stats/merge'] button");
  await assertGames(phone, 300);
  await phone.click("a:text('Keep your player')");
  await phone.click("text=Sign out the others");
  await phone.waitForSelector("text=Your other devices are signed out");
  await page.goto("/stats");
  await assertGames(page, 0);
  await page.getByRole("form", { name: "Signed out" }).getByRole("button").click();
  await page.waitForURL(/\/level\/4\//);
  assertEquals(await page.locator("text=was signed out").count(), 0);
}, { javaScriptEnabled: false });

browserTest(
  "a device that is signed out in mid-game says so as its result is sent",
  async ({ page, url }) => {
    const other = new Client(url);
    const { path, code } = await invite(other);
    await page.request.post(path, { form: { code } });
    await open(page, OTTER.path);
    await other.submit("/stats/sign-out");
    await pick(page, OTTER.win);
    await page.waitForSelector("text=This device was signed out");
    await page.reload();
    await ready(page);
    await assertAccessible(page);
    await page.click("text=Dismiss");
    await page.reload();
    assertEquals(await page.locator("text=was signed out").count(), 0);
  },
);

browserTest(
  "with KV down a board still plays, and its result is delivered later",
  async ({ page, server }) => {
    await using broken = serveBrokenKv();
    await server.restart({ KV_PATH: `http://127.0.0.1:${broken.addr.port}`, DENO_KV_ACCESS_TOKEN: "none" });
    const { board, moves } = ladderWin(4);
    await page.goto(board);
    await page.waitForSelector("[data-ready]");
    const refusal = page.waitForResponse("**/api/results");
    for (const move of moves) await page.click(`[data-color="${move}"]`);
    await page.waitForSelector("[data-outcome=won]");
    assertEquals([(await refusal).status(), (await refusal).headers()["retry-after"]], [503, "5"]);

    await server.restart({ KV_PATH: server.kvPath });
    await page.goto("/stats");
    await assertGames(page, 1);
  },
);
