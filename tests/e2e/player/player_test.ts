import { assert, assertEquals } from "@std/assert";
import type { Page } from "playwright-core";
import { exportedGames } from "../../server/support.ts";
import { assertAccessible, browserTest, type BrowserTools } from "../../support/browser.ts";
import { greedyGame } from "../../support/flood.ts";
import { assertFits, useWideFont } from "../../support/layout.ts";
import { MIDDAY, open, OTTER, pick, press, ready } from "../flood/support.ts";

const NARROW = { viewport: { width: 320, height: 640 }, serviceWorkers: "block" } as const;

/** A browser with an authenticator. It goes by `localhost`, since an IP address can have no passkey. */
async function withAuthenticator({ url, newPlayer }: BrowserTools) {
  const page = await newPlayer({ baseURL: url.replace("127.0.0.1", "localhost") });
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("WebAuthn.enable");
  const { authenticatorId } = await cdp.send("WebAuthn.addVirtualAuthenticator", {
    options: {
      protocol: "ctap2",
      transport: "internal",
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  });
  return { page, cdp, authenticatorId };
}

const post = async ({ request }: Page, path: string, data = {}) =>
  (await request.post(path, { data })).json();
const played = async ({ request }: Page) => (await (await request.get("/api/progress")).json()).played;
const paletteOf = (page: Page) => page.getAttribute("html", "data-palette");

function addGames(page: Page, count: number, name: string) {
  return post(page, "/api/restore", { format: "color-match", version: 1, games: exportedGames(count, name) });
}

async function assertUsable(page: Page): Promise<void> {
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    await assertAccessible(page);
  }
  await assertFits(page);
}

browserTest("a passkey made in one tap brings a seat and the palette to another browser", async (tools) => {
  const phone = await withAuthenticator(tools), laptop = await withAuthenticator(tools);
  await Promise.all([phone.page, laptop.page].map(useWideFont));
  await addGames(phone.page, 2, "a");
  await addGames(laptop.page, 1, "b");
  const { id } = await post(phone.page, "/api/azool/tables", { seats: ["human", "human"], name: "Ann" });
  await phone.page.goto("/settings");
  await Promise.all([
    phone.page.waitForResponse("**/api/player"),
    phone.page.click("label:has-text('Soft')"),
  ]);

  await phone.page.goto("/player");
  await phone.page.getByRole("button", { name: "Make a passkey" }).dblclick();
  await phone.page.waitForSelector("text=Your passkey is ready");
  await press(phone.page, "Make another passkey");
  await phone.page.waitForSelector("text=This device has your passkey already");
  const { credentials } = await phone.cdp.send("WebAuthn.getCredentials", {
    authenticatorId: phone.authenticatorId,
  });
  assertEquals(credentials.length, 1);

  await laptop.page.goto(`/azool/tables/${id}`);
  await press(laptop.page, "Played before? Sign in");
  await press(laptop.page, "Sign in with a passkey");
  await laptop.page.waitForSelector("text=No passkey was used");
  await assertUsable(laptop.page);
  await laptop.cdp.send("WebAuthn.addCredential", {
    authenticatorId: laptop.authenticatorId,
    credential: credentials[0],
  });
  // The server starts again between the challenge and its answer.
  await laptop.page.route("**/api/passkeys/sign-in", async (route) => {
    await tools.server.restart();
    await route.continue();
  }, { times: 1 });
  await press(laptop.page, "Sign in with a passkey");
  await laptop.page.waitForSelector("text=Your table is open");
  assertEquals([await played(laptop.page), await paletteOf(laptop.page)], [3, "soft"]);

  await phone.page.reload();
  assertEquals(await phone.page.locator("[data-devices] li:has-text('Chrome')").count(), 2);
  for (const summary of await phone.page.locator("main summary").all()) await summary.click();
  await assertUsable(phone.page);
}, NARROW);

browserTest("a recovery key is made, saved and used without JavaScript", async ({ page, newPlayer }) => {
  await addGames(page, 2, "a");
  await page.goto("/stats");
  await press(page, "Keep your player");
  await press(page, "Make a recovery key");
  const key = (await page.textContent("[data-recovery-key]"))!;
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Save")]);
  assertEquals(await Deno.readTextFile(await file.path()), key);
  await page.reload();
  assertEquals(await page.textContent("[data-recovery-key]"), key);

  const library = await newPlayer();
  await library.goto("/sign-in");
  await library.fill("[name=key]", key.toLowerCase().replaceAll("-", " "));
  await library.keyboard.press("Enter");
  await library.waitForSelector("text=You are signed in");
  assertEquals(await played(library), 2);
  await library.click("text=Sign out of this device");
  await press(library, "Yes, sign out");
  await library.waitForSelector("text=You are signed out");
  assertEquals([await played(library), await played(page)], [0, 2]);
}, { javaScriptEnabled: false });

browserTest("a shared computer sends the last player's games, and then forgets them", async (tools) => {
  const { page, context } = tools, ben = await tools.newPlayer();
  await useWideFont(page);
  await addGames(ben, 5, "b");
  const bensKey = (await post(ben, "/api/recovery")).key;
  await page.goto("/player");
  await press(page, "Make a recovery key");
  const annsKey = (await page.textContent("[data-recovery-key]"))!;
  await assertUsable(page);
  await page.goto("/settings");
  await page.click("label:has-text('Soft')");
  await page.click("label:has-text('Dark')");
  await post(page, "/api/groups", { title: "Secret club", name: "Ann" });
  await context.route("**/api/results", (route) => route.abort());
  await open(page, OTTER.path);
  await pick(page, OTTER.win);
  await page.waitForSelector("[data-unsent]");
  await open(page, "/level/5/begun-seed");
  await pick(page, "1");
  const otherTab = await context.newPage();
  await otherTab.goto("/groups");
  await otherTab.waitForSelector("text=Secret club");
  await page.bringToFront();

  await page.goto("/sign-in", { waitUntil: "networkidle" });
  await page.fill("[name=key]", bensKey);
  await page.keyboard.press("Enter");
  await page.waitForSelector("text=has not been sent yet");
  await context.unroute("**/api/results");
  await page.keyboard.press("Enter");
  await page.waitForSelector("text=You are signed in");
  await otherTab.waitForSelector("text=Secret club", { state: "detached" });
  const held = JSON.stringify(await context.storageState());
  assertEquals(["otter", "begun-seed", "Secret club", "soft"].filter((word) => held.includes(word)), []);
  assertEquals([await played(page), await page.getAttribute("html", "data-theme")], [5, "dark"]);

  await open(page, "/level/5/bens-seed");
  await pick(page, "1");
  await page.reload();
  await ready(page);
  assertEquals(await page.textContent("[data-moves]"), "1");
  await page.goto("/player");
  await page.click("text=Sign out of this device");
  await press(page, "Yes, sign out");
  await page.waitForSelector("text=You are signed out");
  assert(!JSON.stringify(await context.storageState()).includes("bens-seed"));
  await page.fill("[name=key]", annsKey);
  await page.keyboard.press("Enter");
  await page.waitForSelector("text=You are signed in");
  assertEquals([await played(page), await paletteOf(page)], [1, "soft"]);
}, NARROW);

browserTest(
  "the offer comes with something to lose, and goes when it is declined or taken",
  async (tools) => {
    const { page: ann } = tools, { page: ben } = await withAuthenticator(tools);
    const offer = "[data-keep-offer]", settled = { waitUntil: "networkidle" } as const;
    const { id } = await post(ann, "/api/groups", { title: "Club", name: "Ann" });
    await addGames(ann, 1, "a");
    await ann.goto(`/groups/${id}`);
    await press(ann, "Not now");
    await ann.goto("/today", settled);
    assertEquals(await ann.locator(offer).count(), 0);

    await addGames(ben, 1, "b");
    await ben.goto("/today", settled);
    assertEquals(await ben.locator(offer).count(), 0);
    await ben.goto(`/groups/${id}`);
    await press(ben, "Played before? Sign in");
    await press(ben, "Go back");
    await ben.fill("[name=name]", "Ben");
    await press(ben, "Join");
    await ben.waitForSelector(offer);
    await ben.goto("/today");
    await ben.waitForSelector(offer);
    await assertUsable(ben);
    await press(ben, "Make a passkey");
    await ben.waitForSelector("text=Your passkey is ready");
  },
  NARROW,
);

browserTest("the third day of a streak brings the offer to the daily result", async ({ page }) => {
  const games = ["2026-03-02", "2026-03-03"].map((date) => ({
    ...exportedGames(1)[0],
    ...greedyGame(`/daily/${date}`),
    playedAt: `${date}T12:00Z`,
    streak: true,
  }));
  await post(page, "/api/restore", { format: "color-match", version: 1, games });
  const { board, moves } = greedyGame("/daily/2026-03-04");
  await open(page, board);
  await page.keyboard.type(moves.replace(/\d/g, (color) => `${Number(color) + 1}`));
  await page.waitForSelector("[data-keep-offer]:has-text('Keep your streak safe')");
  await assertFits(page);
}, { ...NARROW, ...MIDDAY });
