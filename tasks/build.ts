/**
 * Builds what the browser loads into `static/assets/`: islands, workers, words and stylesheets, each named by its
 * content and precompressed. With `--if-stale`, does nothing when the source is what was last built.
 * With `--fresh`, upstream Fresh bundles the islands, into `_fresh/`.
 */
import { createHash } from "node:crypto";
import { existsSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import config from "../fresh.config.ts";
import { ASSET_INDEX, type AssetIndex } from "../server/http/assets.ts";
import { listFiles, readText, ROOT } from "./files.ts";
import { writeManifest } from "./manifest.ts";
import { themePlugin } from "./themes.ts";

const OUTPUT = "static/assets";
const SOURCES = [
  ...["browser", "components", "engine", "host", "islands", "routes", "server", "static"],
  ...["styles", "tasks", "words", "deno.json", "deno.lock", "fresh.config.ts", "twind.config.ts"],
];

/**
 * The islands that a first visit loads, each followed by any that are built on it. The host bundles them into few
 * files; upstream Fresh ignores the hint.
 */
const FIRST_ISLANDS = [["Site"], ["FloodGame", "FloodDaily", "OfflineFlood"]];

function sourceHash(): string {
  const hash = createHash("sha256");
  for (const file of listFiles(...SOURCES)) {
    if (!file.startsWith(`${OUTPUT}/`)) hash.update(`${file}\0`).update(Deno.readFileSync(join(ROOT, file)));
  }
  return hash.digest("hex").slice(0, 16);
}

/** Islands are Fresh's job, and `dev.ts build` is how Fresh is asked. */
async function bundleIslands(configFile: string): Promise<void> {
  const args = [
    "run",
    "-A",
    "--config",
    configFile,
    "dev.ts",
    "build",
    ...FIRST_ISLANDS.map((family) => `--first=${family.join()}`),
  ];
  const { success } = await new Deno.Command(Deno.execPath(), { args, cwd: ROOT }).spawn().status;
  if (!success) throw new Error("The islands could not be bundled.");
}

/** Upstream serves its bundles itself, under an ID that it draws for each build. */
function addUpstreamBundles(index: AssetIndex): void {
  const { build_id: id, files } = JSON.parse(readText("_fresh/snapshot.json"));
  index.release += `-${id}`;
  for (const file in files) if (file.endsWith(".js")) index.urls.push(`/_frsh/js/${id}/${file}`);
}

/** Builds the stylesheets, the workers and the words. */
async function bundleOtherAssets(): Promise<Pick<AssetIndex, "named" | "words">> {
  // Imported here, so that a start with nothing to build does not wait for them to load.
  const [esbuild, { twindPlugin }, { buildWords }] = await Promise.all([
    import("esbuild"),
    import("./styles.ts"),
    import("./words/build.ts"),
  ]);
  const shared = {
    absWorkingDir: ROOT,
    outdir: OUTPUT,
    publicPath: "/assets",
    minify: true,
    charset: "utf8",
    target: config.build?.target,
    metafile: true,
    bundle: true,
    entryNames: "[name]-[hash]",
  } as const;
  try {
    const results = await Promise.all([
      esbuild.build({
        ...shared,
        entryPoints: ["styles/main.css", "styles/azool.css", "styles/duel.css"],
        plugins: [twindPlugin(), themePlugin],
      }),
      esbuild.build({
        ...shared,
        entryPoints: listFiles("browser").filter((file) => file.endsWith(".worker.ts")),
        format: "esm",
      }),
    ]);
    const files = results.flatMap(({ metafile }) => Object.keys(metafile.outputs)).map((path) =>
      basename(path)
    );
    const named = files.map((file) => [file.replace(/-\w+(\.\w+)$/, "$1"), `/assets/${file}`]);
    return { named: Object.fromEntries(named), words: await buildWords() };
  } finally {
    await esbuild.stop();
  }
}

async function precompress(file: string): Promise<void> {
  const path = join(ROOT, file);
  const content = Deno.readFileSync(path);
  Deno.writeFileSync(`${path}.gz`, await promisify(gzip)(content, { level: 9 }));
  Deno.writeFileSync(`${path}.br`, await promisify(brotliCompress)(content));
}

async function build(upstream = false): Promise<void> {
  writeManifest();
  const release = sourceHash();
  for (const folder of [OUTPUT, "_fresh"]) rmSync(join(ROOT, folder), { recursive: true, force: true });
  await bundleIslands(upstream ? "deno.fresh.json" : "deno.json");
  const others = await bundleOtherAssets();
  const files = listFiles(OUTPUT);
  await Promise.all(files.map(precompress));
  // Written last, so that an interrupted build counts as stale.
  const index: AssetIndex = { release, ...others, urls: files.map((file) => file.slice("static".length)) };
  if (upstream) addUpstreamBundles(index);
  Deno.writeTextFileSync(ASSET_INDEX, JSON.stringify(index));
  console.error(`Built ${files.length} files into ${OUTPUT}/.`);
}

export async function buildIfStale(): Promise<void> {
  writeManifest();
  const built = existsSync(ASSET_INDEX) && existsSync(join(ROOT, OUTPUT));
  if (!built || JSON.parse(Deno.readTextFileSync(ASSET_INDEX)).release !== sourceHash()) await build();
}

if (import.meta.main) {
  await (Deno.args.includes("--if-stale") ? buildIfStale() : build(Deno.args.includes("--fresh")));
}
