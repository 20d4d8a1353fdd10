import { assert, assertEquals, assertNotEquals, assertStringIncludes } from "@std/assert";
import { type Client, openApp } from "../../support/app.ts";
import { look, openTable } from "../../support/tables.ts";
import { found, joined, view } from "../groups/support.ts";
import {
  assertRefused,
  invite,
  ladderWin,
  link,
  report,
  smallGame,
  travelTo,
  withGames,
} from "../support.ts";
import { newKey, played, signedIn, signIn, unanswered } from "./support.ts";

const DAY_MS = 86_400_000;

async function placeIn(client: Client, group: string): Promise<number | null> {
  return (await view(client, group)).members.find(({ you }) => you)?.id ?? null;
}

Deno.test("a recovery key brings games, groups, seats and the palette, and merges the browser's own", async () => {
  using app = await openApp();
  const phone = await withGames(app, 3, "a"), laptop = await withGames(app, 2, "b");
  const group = await found(phone, "Ann"), table = await openTable([phone, app.client()]);
  const laptopsGroup = await found(laptop, "Annie"), laptopsTable = await openTable([app.client(), laptop]);
  await phone.post("/api/player", { palette: "red-green" });
  const key = await newKey(phone);

  assertEquals(await signIn(laptop, key.toLowerCase().replaceAll("-", " ")), { switched: false, done: true });
  assertEquals(laptop.cookies.get("new-palette"), "red-green");
  for (const client of [phone, laptop]) {
    assertEquals([await played(client), (await look(client, table)).seat], [5, 0]);
    assertEquals((await look(client, laptopsTable)).seat, 1);
    for (const id of [group, laptopsGroup]) assertEquals(await placeIn(client, id), 0);
  }
});

Deno.test("a key is stored only as a hash, is in no export, and ends the one before", async () => {
  using app = await openApp();
  const phone = await withGames(app, 1), old = await newKey(phone), key = await newKey(phone);
  const seen = JSON.stringify(await app.dump()) + await phone.text("/api/export") +
    await phone.text("/player");
  for (const secret of [key, key.replaceAll("-", ""), phone.cookies.get("player")!]) {
    assert(!seen.includes(secret));
  }

  const stranger = await withGames(app, 2, "b"), before = await app.dump();
  await assertRefused(stranger.post("/api/sign-in", { key: old }), 403, "bad_key", /newer key/);
  await assertRefused(stranger.post("/api/sign-in", { key: "" }), 403, "bad_key", /24 letters/);
  assertEquals(await app.dump(), before);
  assertEquals(await played(await signedIn(app, key)), 1);
});

Deno.test("the form signs in and goes on to `next`, keeps a wrong key, and takes a device link", async () => {
  using app = await openApp();
  const phone = await withGames(app, 1), key = await newKey(phone), laptop = app.client();
  assertEquals((await laptop.submit("/sign-in?next=//a.test", { key })).status, 422);
  const refusal = await laptop.submit("/sign-in?next=/groups", { key: key.slice(1) });
  assertEquals([refusal.status, await played(laptop)], [403, 0]);
  assertStringIncludes(await refusal.text(), `value="${key.slice(1)}"`);
  assertEquals((await laptop.submit("/sign-in?next=/groups", { key })).headers.get("location"), "/groups");
  assertEquals(await played(laptop), 1);

  const { path } = await invite(phone),
    paste = (link: string) => laptop.submit("/sign-in?next=/groups", { link });
  assertEquals(
    (await paste(`Look: http://localhost${path}.`)).headers.get("location"),
    `${path}?next=%2Fgroups`,
  );
  assertEquals((await paste("hello")).status, 422);
});

Deno.test("another kept player's browser switches, merges nothing and drops that player's cookies", async () => {
  using app = await openApp();
  const shared = await withGames(app, 3, "a"), bens = await withGames(app, 1, "b");
  const [annsKey, bensKey] = [await newKey(shared), await newKey(bens)];
  const group = await found(shared, "Ann"), table = await openTable([shared, app.client()]);
  const annsLink = await invite(shared);
  await report(shared, ladderWin(4));
  shared.cookies.set("tz", "UTC").set("play", "anns");

  assertEquals(await signIn(shared, bensKey), { switched: true, done: true });
  assertEquals([...shared.cookies.keys()].sort(), ["owner", "player", "tz"]);
  await report(shared, smallGame("bens"));
  assertEquals([await played(bens), await placeIn(shared, group), (await look(shared, table)).seat], [
    2,
    null,
    null,
  ]);
  assertEquals((await app.client().submit(annsLink.path, { code: annsLink.code })).status, 410);

  const owner = shared.cookies.get("owner");
  await signIn(shared, bensKey);
  assertEquals(shared.cookies.get("owner"), owner);
  await signIn(shared, annsKey);
  assertNotEquals(shared.cookies.get("owner"), owner);
  assertEquals([await played(shared), (await look(shared, table)).seat], [4, 0]);
});

Deno.test("a device link switches between kept players, unless they are said to be one", async () => {
  using app = await openApp();
  const [ann, ben, annAgain] = await Promise.all(["a", "b", "c"].map((name) => withGames(app, 1, name)));
  const keys = await Promise.all([ann, ben, annAgain].map(newKey));
  const { path, code } = await invite(ann);
  assertStringIncludes(await ben.text(path), "will switch to you");
  await annAgain.submit(path, { code, unite: "on" });
  await link(ann, ben);
  assertEquals(await played(ben), 2);
  assertEquals(await Promise.all(keys.map(async (key) => played(await signedIn(app, key)))), [2, 1, 2]);
});

Deno.test("a kept player who takes a link from a new browser keeps their key", async () => {
  using app = await openApp();
  const safari = await withGames(app, 2, "a"),
    chat = await withGames(app, 1, "b"),
    key = await newKey(safari);
  await link(chat, safari);
  assertEquals(await played(await signedIn(app, key)), 3);
});

Deno.test("a double tap or a lost answer merges once, and switches once", async () => {
  using app = await openApp();
  const ann = await withGames(app, 1, "a"), ben = await withGames(app, 5, "b");
  const [annsKey, bensKey] = [await newKey(ann), await newKey(ben)], browser = await withGames(app, 2, "c");
  const twice = (key: string) => Promise.all([0, 1].map(() => signIn(unanswered(browser), key)));
  await twice(annsKey);
  assertEquals([(await signIn(browser, annsKey)).switched, await played(browser)], [false, 3]);

  browser.cookies.set("play", "anns");
  await twice(bensKey);
  assertEquals([await played(browser), await played(ann)], [5, 3]);
  assertEquals([browser.cookies.has("owner"), browser.cookies.has("play")], [true, false]);
  assertEquals((await ben.text("/player")).match(/name="remove" value="device"/g)!.length, 1);
});

Deno.test("signing out forgets the player here only, even if the answer is lost", async () => {
  using app = await openApp();
  const phone = await withGames(app, 2);
  await phone.submit("/player/sign-out");
  assertEquals(await played(phone), 2, "A player with no way back stays signed in");

  const key = await newKey(phone), library = await signedIn(app, key), school = await signedIn(app, key);
  await library.submit("/player/sign-out");
  await Promise.all([0, 1].map(() => unanswered(school).submit("/player/sign-out")));
  for (const client of [library, school]) {
    assertEquals([await played(client), [...client.cookies.keys()].sort()], [0, ["owner", "player"]]);
  }
  await phone.submit("/player/sign-out");
  assertEquals([await played(phone), await played(await signedIn(app, key))], [0, 2]);
});

Deno.test("short-lived browsers make way for new ones, and the devices in use stay", async () => {
  using app = await openApp();
  const phone = await withGames(app, 1), key = await newKey(phone), laptop = await signedIn(app, key);
  const browsers: Client[] = [], start = Date.now();
  for (let day = 1; day <= 30; day++) {
    using _ = travelTo(start + day * 1.1 * DAY_MS);
    if (day % 10 === 0) await report(laptop, smallGame(day));
    browsers.push(await signedIn(app, key));
  }
  await link(phone, app.client());
  assertEquals(await Promise.all([phone, laptop, browsers[29], browsers[0]].map(played)), [4, 4, 4, 0]);
  assertEquals((await phone.text("/player")).match(/name="remove" value="device"/g)!.length, 19);
});

Deno.test("a seat and a group outlast any number of browsers that were merged after them", async () => {
  using app = await openApp();
  const phone = app.client(), key = await newKey(phone), founder = app.client();
  const group = await found(founder, "Ben"), chat = await joined(app, group, "Ann");
  const table = await openTable([founder, chat]);
  await signIn(chat, key);
  for (let i = 0; i < 60; i++) await signIn(await withGames(app, 1, `browser${i}`), key);
  assertEquals([await played(phone), (await look(phone, table)).seat, await placeIn(phone, group)], [
    60,
    1,
    1,
  ]);
  const accounts = (await app.dump()).map(({ value }) =>
    (value as { formerIds?: string[] })?.formerIds?.length ?? 0
  );
  assertEquals(Math.max(...accounts), 50);
});
