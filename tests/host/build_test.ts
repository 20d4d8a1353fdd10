import { assert, assertEquals, assertMatch, assertStringIncludes, assertThrows } from "@std/assert";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { allAssetUrls, assetUrl, serveAsset } from "../../server/http/assets.ts";
import { buildIfStale } from "../../tasks/build.ts";
import { readText } from "../../tasks/files.ts";
import { twindParts } from "../../tasks/styles.ts";

await buildIfStale();

Deno.test("hashed assets are immutable, and precompressed for a client that accepts it", async () => {
  const encodings = {
    "gzip, deflate, br": "br",
    "GZIP": "gzip",
    "br;q=0, gzip;q=0.5": "gzip",
    "identity": null,
  };
  for (const url of allAssetUrls()) {
    assertMatch(url, /^\/assets\/[\w.-]+-\w{8}\.\w+$/);
    for (const [accepted, encoding] of Object.entries(encodings)) {
      const response = serveAsset(
        new Request(`http://localhost${url}`, { headers: { "accept-encoding": accepted } }),
      )!;
      assertEquals(response.headers.get("content-encoding"), encoding);
      assertEquals(response.headers.get("cache-control"), "public, max-age=31536000, immutable");
      assertEquals(response.headers.get("vary"), "Accept-Encoding");
      const sent = await response.bytes();
      const content = encoding === "br" ? brotliDecompressSync(sent) : encoding ? gunzipSync(sent) : sent;
      assert(new TextDecoder().decode(content) === readText(`static${url}`), `${url} differs as ${encoding}`);
    }
  }
});

Deno.test("a name that the build did not make is not an asset", () => {
  assertEquals(serveAsset(new Request("http://localhost/assets/styles-AAAAAAAA.css")), undefined);
  assertThrows(() => assetUrl("missing.worker.js"), Error, "missing.worker.js");
});

Deno.test("the stylesheet has Twind's rules for the classes in use, and the project's own", () => {
  const css = readText(`static${assetUrl("main.css")}`);
  assertMatch(css, /\.btn-main\{[^}]*background-color:var\(--accent\)/);
  assertMatch(css, /--accent:/);
  assert(!css.includes(".skew-y-12"));
  assertEquals(css.match(/\*,:before,:after\{--tw-[\w-]+/g), null, "See PLAIN_UTILITIES");
});

Deno.test("a stylesheet has shortcuts, then its own game's rules, then utilities", () => {
  for (const [name, own, other] of [["main.css", ".ways{", ".az-"], ["azool.css", ".az-tile", ".ways{"]]) {
    const css = readText(`static${assetUrl(name)}`);
    const places = ["box-sizing:border-box", ".btn{", own, ".mt-3{"].map((rule) => css.indexOf(rule));
    assert(places[0] >= 0);
    assertEquals(places, places.toSorted((a, b) => a - b), name);
    assert(!css.includes(other), `${name} has ${other}`);
  }
});

Deno.test("a word that only looks like a class leaves the real one alone", () => {
  assertEquals(twindParts('property="og:title" class="title"'), twindParts('class="title"'));
});

Deno.test("classes are found in every form that the source writes them", () => {
  const css =
    twindParts('class={`-mt-2 ${wide ? "sm:w-1/2" : "!p-3"} [&>svg]:w-4 min-h-[2.75rem]${more}`}').utilities;
  for (const name of ["-mt-2", "sm:w-1/2", "!p-3", "[&>svg]:w-4", "min-h-[2.75rem]"]) {
    assertStringIncludes(css.replaceAll("\\", ""), `.${name}`);
  }
});

Deno.test("the import map for upstream Fresh differs only in Fresh and the assertions", () => {
  assertEquals(JSON.parse(readText("deno.fresh.json")).imports, {
    ...JSON.parse(readText("deno.json")).imports,
    "$fresh/": "https://deno.land/x/fresh@1.7.3/",
    "@std/assert": "jsr:@std/assert@1",
  });
});

Deno.test("every rule for a dark device follows the player's theme", () => {
  for (const name of ["main.css", "azool.css"]) {
    const blocks = readText(`static${assetUrl(name)}`).split(/prefers-color-scheme: ?dark\)\{/).slice(1);
    assert(blocks.length > 0);
    for (const block of blocks) assertStringIncludes(block.split("{")[0], "data-theme=light");
  }
});

Deno.test("scripts call nothing that the oldest browsers of the floor lack", () => {
  const tooNew = new RegExp([
    "Promise\\.(withResolvers|try)",
    "(Object|Map)\\.groupBy",
    "URL\\.(parse|canParse)",
    "AbortSignal\\.any",
    "Array\\.fromAsync",
    "Iterator\\.from",
    "new Intl\\.(Segmenter|DurationFormat)",
    "RegExp\\.escape",
    "\\.(union|intersection|difference|isSubsetOf|bytes|toBase64|showPopover|checkVisibility)\\(",
    "\\.(keys|values|entries)\\(\\)\\.(map|filter|some|every|find|forEach|toArray|reduce)\\(",
    "light-dark\\(",
  ].join("|"));
  for (const url of allAssetUrls()) assertEquals(tooNew.exec(readText(`static${url}`))?.[0], undefined, url);
});
