import { assert, assertEquals } from "@std/assert";
import { openApp } from "../../support/app.ts";
import { Authenticator, withPasskey } from "../../support/authenticator.ts";
import { assertRefused, travelTo, withGames } from "../support.ts";
import { fieldsOf, played } from "./support.ts";

const SIGN_IN = "/api/passkeys/sign-in";

Deno.test("a passkey signs in and merges, and either answer may be sent twice", async () => {
  using app = await openApp();
  const phone = await withGames(app, 2, "a"), laptop = await withGames(app, 1, "b");
  const passkey = new Authenticator(), made = await passkey.create(phone);
  for (let i = 0; i < 2; i++) assertEquals((await phone.post("/api/passkeys", made)).status, 204);
  assertEquals((await fieldsOf(phone, "handle")).length, 1);
  const signed = await passkey.sign(laptop);
  for (let i = 0; i < 2; i++) {
    assertEquals(await laptop.json(SIGN_IN, signed), { switched: false, done: true });
  }
  assertEquals(await played(laptop), 3);
  assert(!(await laptop.text("/api/export")).includes(passkey.id));
});

Deno.test("an answer counts only once, in time, from its own browser, site and passkey", async () => {
  using app = await openApp();
  const passkey = await withPasskey(await withGames(app, 2, "a")), other = await withPasskey(app.client());
  const browser = app.client();
  const refused = (answer: object) =>
    assertRefused(browser.post(SIGN_IN, answer), 403, "bad_passkey", /wrong/);
  await refused(await passkey.sign(app.client()));
  await refused(await passkey.sign(browser, "https://elsewhere.test"));
  await refused(await new Authenticator(passkey.id).sign(browser));
  const late = await passkey.sign(browser);
  await refused({ ...late, response: { ...late.response, clientDataJSON: "AAAA" } });
  {
    using _ = travelTo(Date.now() + 301_000);
    await refused(late);
  }
  const used = await passkey.sign(browser);
  await browser.json(SIGN_IN, used);
  await browser.json(SIGN_IN, await other.sign(browser));
  await refused(used);
  assertEquals(await played(browser), 0);
});

Deno.test("a passkey is not saved for another site, or over another player's", async () => {
  using app = await openApp();
  const passkey = await withPasskey(await withGames(app, 2)), stranger = app.client();
  const answers = [
    await new Authenticator().create(stranger, "https://elsewhere.test"),
    await new Authenticator(passkey.id).create(stranger),
  ];
  for (const answer of answers) {
    await assertRefused(stranger.post("/api/passkeys", answer), 403, "bad_passkey", /wrong/);
  }
  await stranger.json(SIGN_IN, await passkey.sign(stranger));
  assertEquals(await played(stranger), 2);
});

Deno.test("a player has at most 20 keys", async () => {
  using app = await openApp();
  const phone = app.client();
  for (let i = 0; i < 20; i++) await withPasskey(phone);
  await assertRefused(
    phone.post("/api/passkeys/options", { to: "make" }),
    409,
    "too_many_keys",
    /at most 20/,
  );
});
