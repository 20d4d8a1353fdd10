import { assert, assertEquals, assertMatch, assertNotEquals, assertStringIncludes } from "@std/assert";
import { hash } from "../../../store/hash.ts";
import { type Client, openApp } from "../../support/app.ts";
import { type Authenticator, withPasskey } from "../../support/authenticator.ts";
import { link, travelTo, withGames } from "../support.ts";
import { fieldsOf, newKey, played, signedIn } from "./support.ts";

const IPHONE =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) " +
  "Version/17.0 Mobile/15E148 Safari/604.1";

/** What a new browser is answered when it tries the key, and another when it tries the passkey. */
async function tryBoth(newClient: () => Client, key: string, passkey: Authenticator): Promise<number[]> {
  const browser = newClient();
  return [
    (await newClient().post("/api/sign-in", { key })).status,
    (await browser.post("/api/passkeys/sign-in", await passkey.sign(browser))).status,
  ];
}

async function keyOn(res: Response): Promise<string> {
  return /data:text\/plain,([\w-]+)/.exec(await res.text())![1];
}

Deno.test("the page names each device and its day, shows no token, and removes a device or a key", async () => {
  using app = await openApp();
  using _ = travelTo("2026-03-01T20:00Z");
  const laptop = await withGames(app, 1), key = await newKey(laptop), passkey = await withPasskey(laptop);
  const phone = app.client();
  await phone.fetch("/sign-in", {
    method: "POST",
    headers: { "user-agent": IPHONE },
    body: new URLSearchParams({ key }),
  });
  laptop.cookies.set("tz", "Asia%2FTokyo");
  const page = await laptop.text("/player");
  assertMatch(page, /Safari on iPhone<\/b><p[^>]*>Added Mar 2, 2026/);
  for (const client of [laptop, phone]) assert(!page.includes(client.cookies.get("player")!));
  // The record's own ID is there, for an owner who is asked to remove it. A device goes by a handle.
  assert(!page.includes(hash(phone.cookies.get("player")!)));

  const [passkeys, keys, phones] = await fieldsOf(laptop, "handle");
  await app.client().submit("/player", { remove: "device", handle: phones });
  assertEquals(await played(phone), 1);
  for (let tap = 0; tap < 2; tap++) await laptop.submit("/player", { remove: "device", handle: phones });
  assertEquals([await played(phone), await played(laptop)], [0, 1]);
  await laptop.submit("/player", { remove: "key", handle: passkeys });
  assertEquals(await tryBoth(app.client, key, passkey), [200, 403]);
  await laptop.submit("/player", { remove: "key", handle: keys });
  assertEquals(await tryBoth(app.client, key, passkey), [403, 403]);
});

Deno.test("a device that a release paired is listed with no name or date, and can be removed", async () => {
  using app = await openApp();
  const laptop = await withGames(app, 1), phone = app.client();
  await link(laptop, phone);
  const [player, device] = [laptop, phone].map((client) => hash(client.cookies.get("player")!));
  await app.services.kv.set(["v1", "device", device], { player });
  assertStringIncludes(await laptop.text("/player"), "A device with no name</b></div>");
  await laptop.submit("/player", { remove: "device", handle: (await fieldsOf(laptop, "handle"))[0] });
  assertEquals(await played(phone), 0);
});

Deno.test("the form for a key gives the same key when sent again, and an outdated form changes nothing", async () => {
  using app = await openApp();
  const laptop = await withGames(app, 1), [ticket] = await fieldsOf(laptop, "ticket");
  const answers = await Promise.all([0, 1].map(() => laptop.submit("/player/recovery", { ticket })));
  assertStringIncludes(answers[0].headers.get("cache-control")!, "no-store");
  const [key, again] = await Promise.all(answers.map(keyOn));
  assertEquals([again, await played(await signedIn(app, key))], [key, 1]);
  assertNotEquals(await keyOn(await app.client().submit("/player/recovery", { ticket })), key);

  const newer = await newKey(laptop);
  assertEquals(
    (await laptop.submit("/player/recovery", { ticket })).headers.get("location"),
    "/player?done=outdated",
  );
  assertEquals(await played(await signedIn(app, newer)), 1);
});

Deno.test("signing out the others leaves the keys, or on request replaces them", async () => {
  using app = await openApp();
  const laptop = await withGames(app, 1), key = await newKey(laptop), passkey = await withPasskey(laptop);
  await signedIn(app, key);
  assertStringIncludes(await laptop.text("/player"), "Sign them out and replace my keys");
  await laptop.submit("/stats/sign-out");
  assertEquals(await tryBoth(app.client, key, passkey), [200, 200]);

  const lost = await signedIn(app, key), [ticket] = await fieldsOf(laptop, "ticket");
  const newer = await keyOn(await laptop.submit("/player/recovery", { ticket, alone: "yes" }));
  assertEquals([await played(lost), await played(laptop)], [0, 1]);
  assertEquals(await tryBoth(app.client, key, passkey), [403, 403]);
  assertEquals(await played(await signedIn(app, newer)), 1);
});

Deno.test("deleting the record ends every key, and leaves nothing of the keys or the devices' names", async () => {
  using app = await openApp();
  const laptop = await withGames(app, 1), key = await newKey(laptop), passkey = await withPasskey(laptop);
  const phone = await signedIn(app, key);
  await laptop.submit("/stats/delete", { confirm: "delete" });
  const lasting = (await app.dump()).filter(({ key }) => key[1] !== "challenge");
  const left = new Set(lasting.flatMap(({ value }) => Object.keys(value as object)));
  assertEquals([...left].sort(), ["deleted", "movedTo", "player"]);
  assertEquals([await tryBoth(app.client, key, passkey), await played(phone)], [[403, 403], 0]);
});
