/** `$fresh/dev.ts`: with the argument `build`, bundles the islands; without it, runs the entry point. */
import * as esbuild from "esbuild";
import { existsSync, readdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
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

async function bundleIslands(root: string, config: FreshConfig): Promise<void> {
  const entries = findEntries(root);
  const { metafile: { outputs } } = await esbuild.build({
    absWorkingDir: root,
    entryPoints: [...entries.keys()],
    outdir: "static/assets",
    publicPath: "/assets",
    entryNames: "[name]-[hash]",
    chunkNames: "[name]-[hash]",
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    target: config.build?.target,
    jsx: "automatic",
    jsxImportSource: "preact",
    metafile: true,
  });

  const bundles: Bundles = {};
  for (const [output, { entryPoint }] of Object.entries(outputs)) {
    const name = entryPoint && entries.get(resolve(root, entryPoint));
    if (!name) continue;
    // A set's iterator also visits what is added on the way, so this reaches the imports of imports.
    const needed = new Set([output]);
    for (const file of needed) {
      for (const { kind, path } of outputs[file].imports) if (kind === "import-statement") needed.add(path);
    }
    bundles[name] = [...needed].map((file) => `/assets/${basename(file)}`);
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
