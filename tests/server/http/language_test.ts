import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { LANGUAGES } from "../../../words/languages.ts";
import { type Client, openApp } from "../../support/app.ts";

async function languageOf(client: Client, accepted?: string, path = "/today") {
  const res = await client.fetch(path, { headers: accepted ? { "accept-language": accepted } : {} });
  const [, lang, dir] = /<html lang="(.+?)" dir="(.+?)"/.exec(await res.text())!;
  assertEquals(res.headers.get("content-language"), lang);
  assertStringIncludes(res.headers.get("vary")!, "Accept-Language, Cookie");
  assertEquals(dir, lang === "ar" ? "rtl" : "ltr");
  return lang;
}

Deno.test("the cookie decides the language, then Accept-Language, then English", async () => {
  using app = await openApp();
  const client = app.client();
  const cases = [
    ["es-MX,es;q=0.9,en;q=0.8", "es"],
    ["pt-PT", "pt"],
    ["zh-Hans-CN", "zh"],
    ["AR-eg", "ar"],
    ["sv,de;q=0.5,fr;q=0.7", "fr"],
    ["en-GB,de;q=0.9", "en"],
    ["ja;q=0,sv", "en"],
    ["*", "en"],
    [";;,q=,", "en"],
    [undefined, "en"],
  ];
  for (const [accepted, language] of cases) {
    assertEquals(await languageOf(client, accepted), language, accepted);
  }

  assertEquals((await client.submit("/settings", { lang: "ja" })).status, 303);
  assertEquals(await languageOf(client, "de"), "ja");
  assertEquals(await languageOf(client, "de", "/nowhere"), "ja");
  assertEquals(await languageOf(client, "de", "/level/99"), "ja");
  assertEquals((await client.submit("/settings", { lang: "../en" })).status, 422);
  assertEquals(client.cookies.get("lang"), "ja");
  client.cookies.set("lang", "constructor");
  assertEquals(await languageOf(client, "de"), "de");
});

Deno.test("requests that overlap are each answered in their own language", async () => {
  using app = await openApp();
  const codes = Object.keys(LANGUAGES), client = app.client();
  await client.json("/api/recovery", {});
  assertEquals(await Promise.all(codes.map((code) => languageOf(client, code, "/stats"))), codes);
});

Deno.test("the manifest is in the reader's language", async () => {
  using app = await openApp();
  const [english, arabic] = await Promise.all(["en", "ar"].map(async (code) => {
    const res = await app.client().fetch("/manifest.json", { headers: { "accept-language": code } });
    return res.json();
  }));
  assertEquals([arabic.lang, arabic.dir, arabic.id], ["ar", "rtl", english.id]);
  assert(/\p{sc=Arab}/u.test(arabic.description));
});

Deno.test("a page names only the words of its own language and its own islands", async () => {
  using app = await openApp();
  const page = await (await app.client().fetch("/level/5/otter", { headers: { "accept-language": "de" } }))
    .text();
  const scripts = page.match(/\/assets\/words-[\w-]+-[0-9a-f]{8}\.js/g)!;
  assertEquals(scripts.map((url) => url.split("-")[1]), ["de", "de"]);
  const keys = scripts.flatMap((url) => Deno.readTextFileSync(`static${url}`).match(/"\w+\.\w+":/g) ?? []);
  assert(keys.some((key) => key.startsWith('"flood')));
  assertEquals(keys.filter((key) => /^"(azool|duel|privacy)/.test(key)), []);
});

Deno.test("the title that a challenge's form suggests fits its field, in every language", async () => {
  using app = await openApp();
  for (const language in LANGUAGES) {
    for (const board of ["/level/24/otter", "/daily/2026-09-24", "/play/40x40-10-c/otter"]) {
      const client = app.client(), form = `/groups/new?board=${board}`;
      client.cookies.set("lang", language);
      const [, suggested = ""] = /name="title"(?: value="(.*?)")?/.exec(await client.text(form))!;
      if (language === "en") assert(suggested, board);
      assert(suggested.length <= 24, `${language}: ${suggested}`);
    }
  }
});
