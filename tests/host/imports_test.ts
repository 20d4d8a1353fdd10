import { assertEquals } from "@std/assert";
import { posix } from "node:path";
import { listFiles, readText } from "../../tasks/files.ts";

const PREACT = ["preact", "@preact/signals"];

/** What each folder may import besides itself: other folders, and packages. */
const ALLOWED = {
  routes: [
    ...["islands", "components", "server", "store", "engine", "words"],
    ...["$fresh", "preact", "preact-render-to-string", "valibot", "@exodus/bytes"],
  ],
  islands: ["components", "browser", "engine", "words", ...PREACT],
  components: ["browser", "engine", "words", "$fresh", "uqr", ...PREACT],
  browser: ["engine", "words", "@simplewebauthn/browser", "comlink", ...PREACT],
  server: [
    ...["store", "engine", "words", "$fresh", "node", "valibot", "negotiator"],
    ...["@exodus/bytes", "@resvg/resvg-wasm", "comlink", "cookie", "ipaddr.js", "quick-lru"],
    ...["@block65/webcrypto-web-push", "@simplewebauthn/server", "bowser", "glicko2-lite"],
  ],
  store: ["engine", "node"],
  words: ["engine", "preact"],
  engine: [],
  host: ["@rollup/plugin-node-resolve", "esbuild", "rollup", "node", "preact", "preact-render-to-string"],
};

/** What a file imports, types and on-demand chunks included. Relative paths are given from the root. */
function importsOf(file: string) {
  const found = readText(file).matchAll(
    /(?:^(?:import|export|})[^"\n]* from |^import |\bimport\()"([^"]+)"/gm,
  );
  return [...found].map(([, name]) => name.startsWith(".") ? posix.join(posix.dirname(file), name) : name);
}

Deno.test("each folder imports only what its list allows", () => {
  const strays = Object.entries(ALLOWED).flatMap(([folder, allowed]) =>
    listFiles(folder).flatMap((file) =>
      importsOf(file)
        .filter((name) => ![folder, ...allowed].includes(/^(@[^/]+\/)?[^/:]+/.exec(name)![0]))
        .map((name) => `${file} imports ${name}`)
    )
  );
  assertEquals(strays, []);
});

Deno.test("no file imports itself by way of others, for a type or on demand either", () => {
  const cycles: string[] = [], done = new Set<string>();
  function follow(file: string, way: string[]) {
    if (way.includes(file)) cycles.push([...way.slice(way.indexOf(file)), file].join(" > "));
    else if (sources.has(file) && !done.has(file)) {
      for (const name of importsOf(file)) follow(name, [...way, file]);
      done.add(file);
    }
  }
  const sources = new Set(listFiles(...Object.keys(ALLOWED), "bench", "tasks", "tests"));
  for (const file of sources) follow(file, []);
  assertEquals(cycles, []);
});

Deno.test("nothing that an island loads imports Fresh", () => {
  const loaded = new Set(listFiles("islands"));
  for (const file of loaded) {
    if (/\.tsx?$/.test(file) && !file.startsWith("$fresh")) {
      importsOf(file).forEach((name) => loaded.add(name));
    }
  }
  assertEquals([...loaded].filter((name) => name.startsWith("$fresh")), []);
});

Deno.test("views are JSX, and only in the folders for views", () => {
  assertEquals(listFiles("browser", "server", "store", "engine").filter((file) => file.endsWith(".tsx")), []);
});
