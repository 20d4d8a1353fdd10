import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { openApp } from "../../support/app.ts";
import { pathOf, ROUTES } from "./routes.ts";

const previewOf = (html: string): string[][] =>
  [...html.matchAll(/<meta property="og:(\w+)" content="([^"]*)"/g)].map(([, name, value]) => [name, value]);

Deno.test("every page has one whole link preview, at the origin that the browser used", async () => {
  using app = await openApp({ TRUST_PROXY: "1" });
  const me = app.client();
  const headers = { "x-forwarded-proto": "https", "x-forwarded-host": "example.com" };
  const { id } = await me.json<{ id: string }>("/api/azool/tables", {
    seats: ["human", "human"],
    name: "Ann",
  });
  const invitations = [`/azool/tables/${id}`, "/azool/play/human-easy/otter"];
  const pages = ROUTES.filter(({ isPage }) => isPage).map((route) => pathOf(route));
  const pictures = new Map<string, string>();
  for (const path of [...pages, ...invitations, "/level/7/otter?beat=9"]) {
    const res = await me.fetch(path, { headers });
    const tags = previewOf(await res.text());
    if (res.status !== 200) continue;
    assertEquals(tags.map(([name]) => name).sort(), [
      "description",
      "image",
      "title",
      "type",
      "url",
    ], path);
    const { url, description, image } = Object.fromEntries(tags);
    assertEquals(url, `https://example.com${path}`);
    assert(description.length > 20, path);
    pictures.set(path, image.replace("https://example.com", ""));
  }
  for (const path of invitations) assertEquals(pictures.get(path), "/pictures/azool.png");
  for (const picture of new Set(pictures.values())) {
    const png = new DataView(await (await me.fetch(picture)).arrayBuffer());
    assertEquals([png.getUint32(16), png.getUint32(20)], [1200, 630], picture);
  }
});

Deno.test("robots.txt keeps crawlers off every route with a parameter, and lets chat apps draw previews", async () => {
  using app = await openApp();
  const [previews, crawlers] = (await app.client().text("/robots.txt")).split("User-agent: *");
  assertMatch(previews, /^User-agent: Twitterbot\n(User-agent: .*\n)*Allow: \/$/m);
  const prefixes = [...crawlers.matchAll(/^Disallow: (.*)$/gm)].map(([, prefix]) => prefix);
  const isOpen = (path: string): boolean => !prefixes.some((prefix) => `${path}$`.startsWith(prefix));
  const endless = ROUTES.filter(({ pattern }) => pattern.includes("[")).map((route) => pathOf(route));
  assertEquals(
    [...endless, "/play", "/puzzle", "/azool/play", "/duel/play", "/duel/review/17"].filter(isOpen),
    [],
  );
  assert(
    ["/", "/help", "/levels", "/puzzles", "/import", "/azool", "/azool/rules", "/duel", "/privacy"].every(
      isOpen,
    ),
  );
});

Deno.test("the footer links to the privacy page, which says how to delete a record", async () => {
  using app = await openApp();
  assertStringIncludes(await app.client().text("/help"), 'href="/privacy"');
  assertMatch(await app.client().text("/privacy"), /Safari[^]*href="\/stats"/);
});

Deno.test("only a browser's first arrival carries the stylesheet in its page", async () => {
  using app = await openApp();
  const cases: [headers: Record<string, string>, carried: boolean][] = [
    [{ "sec-fetch-site": "none" }, true],
    [{ "sec-fetch-site": "cross-site" }, true],
    [{ "sec-fetch-site": "cross-site", cookie: "tz=UTC" }, false],
    [{ "sec-fetch-site": "same-origin" }, false],
    [{}, false],
  ];
  for (const [headers, carried] of cases) {
    const html = await (await app.client().fetch("/level/24/otter", { headers })).text();
    const found = [html.includes("--paper:"), html.includes('rel="stylesheet"')];
    assertEquals(found, [carried, !carried], JSON.stringify(headers));
  }
});
