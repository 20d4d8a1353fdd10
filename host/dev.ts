/** `$fresh/dev.ts`: with the argument `build`, bundles the islands; without it, runs the entry point. */
import { nodeResolve } from "@rollup/plugin-node-resolve";
import * as esbuild from "esbuild";
import { existsSync, readdirSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type GetManualChunk, type GetModuleInfo, type Plugin, rollup } from "rollup";
import { type Bundles, BUNDLES_FILE, REVIVE_ENTRY } from "./islands.ts";
import type { FreshConfig } from "./types.ts";

/** Entry names by absolute path. An island's name is its key in the manifest. */
function findEntries(root: string): Map<string, string> {
  const entries = new Map([[fileURLToPath(new URL("revive.ts", import.meta.url)), REVIVE_ENTRY]]);
  const folder = join(root, "islands");
  for (const file of existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : []) {
    if (/\.[jt]sx?$/.test(file)) entries.set(join(folder, file), `./islands/${file.replaceAll("\\", "/")}`);
  }
  return entries;
}

/** Has Chromium compile a file's functions as it arrives, and not one by one on the page's thread. */
const COMPILE_HINT = "//# allFunctionsCalledOnLoad";

/** esbuild compiles and minifies. Rollup bundles, since esbuild makes a file for every way that code is shared. */
function compiler(target: string | string[] | undefined): Plugin {
  const run = async (code: string, options: esbuild.TransformOptions): Promise<string> =>
    (await esbuild.transform(code, { target, charset: "utf8", ...options })).code;
  return {
    name: "esbuild",
    transform: (code, file) =>
      run(code, { loader: file.endsWith("x") ? "tsx" : "ts", jsx: "automatic", jsxImportSource: "preact" }),
    renderChunk: (code) => run(code, { minify: true, format: "esm", banner: COMPILE_HINT }),
  };
}

/** The names of the entry points that load `file` as they start. */
function usersOf(file: string, entries: Map<string, string>, infoOf: GetModuleInfo): string[] {
  // A set's iterator also visits what is added on the way, so this reaches the importers of importers.
  const users = new Set([file]);
  for (const user of users) for (const importer of infoOf(user)!.importers) users.add(importer);
  return [...users].flatMap((user) => entries.get(user) ?? []);
}

/**
 * Each request delays a first visit. So with `--first=A,B`, what the island A loads is one file, which B loads too.
 * What A shares with any other island is a second file, with the code that starts islands. The rest is split as
 * Rollup sees fit.
 */
function firstChunks(entries: Map<string, string>): GetManualChunk {
  const families = Deno.args.flatMap((arg) => /^--first=(.+)/.exec(arg)?.slice(1) ?? []).map((list) =>
    list.split(",")
  );
  return (file, { getModuleInfo }) => {
    const users = usersOf(file, entries, getModuleInfo).map((name) => basename(name, extname(name)));
    if (users.includes(REVIVE_ENTRY)) return "common";
    const family = families.find(([first]) => users.includes(first));
    return family && (users.every((user) => family.includes(user)) ? family[0] : "common");
  };
}

async function bundleIslands(root: string, config: FreshConfig): Promise<void> {
  const entries = findEntries(root);
  await using build = await rollup({
    input: [...entries.keys()],
    preserveEntrySignatures: "allow-extension",
    plugins: [nodeResolve({ browser: true }), compiler(config.build?.target)],
  });
  const { output } = await build.write({
    dir: join(root, "static/assets"),
    entryFileNames: "[name]-[hash].js",
    hashCharacters: "base36",
    manualChunks: firstChunks(entries),
  });

  const bundles: Bundles = {};
  for (const file of output) {
    const name = file.type === "chunk" && entries.get(file.facadeModuleId ?? "");
    // Rollup lists the imports of an entry's imports too.
    if (name) bundles[name] = [file.fileName, ...file.imports].map((needed) => `/assets/${needed}`);
  }
  await Deno.mkdir(join(root, "_fresh"), { recursive: true });
  await Deno.writeTextFile(join(root, BUNDLES_FILE), JSON.stringify(bundles));
}

export default async function dev(base: string, entrypoint: string, config: FreshConfig = {}): Promise<void> {
  if (!Deno.args.includes("build")) return void await import(new URL(entrypoint, base).href);
  try {
    await bundleIslands(fileURLToPath(new URL(".", base)), config);
  } finally {
    await esbuild.stop();
  }
}
