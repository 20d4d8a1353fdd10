/** `deno task package:engine [FILE]`: makes an npm tarball of engine/mod.ts, with types and no dependencies. */
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { outputPath, run, writeArchive } from "./archive.ts";
import { ROOT } from "./files.ts";

const PACKAGE = {
  name: "color-match-engine",
  version: "1.0.0",
  description:
    "Rules, solvers and bots for flood puzzles, the two-player flood Duel, and the tile game Azool",
  license: "MIT",
  engines: { node: ">=20" },
  sideEffects: false,
};

/** Has `deno pack` compile the engine, and unpacks its tarball as `staging/package`. */
async function compile(staging: string): Promise<void> {
  const source = join(staging, "source"), packed = join(staging, "packed.tgz");
  cpSync(join(ROOT, "engine"), source, { recursive: true });
  cpSync(join(ROOT, "LICENSE"), join(source, "LICENSE"));
  cpSync(join(ROOT, "docs/engine.md"), join(source, "README.md"));
  // It takes only a name with a scope.
  const config = { name: "@color-match/engine", version: PACKAGE.version, exports: "./mod.ts" };
  Deno.writeTextFileSync(join(source, "deno.json"), JSON.stringify(config));
  await run(Deno.execPath(), ["pack", "--no-source-maps", "--allow-dirty", "--output", packed], source);
  await run("tar", ["-xzf", packed], staging);
}

await writeArchive(outputPath(`${PACKAGE.name}.tgz`), "package", async (folder) => {
  await compile(join(folder, ".."));
  // Modules that mod.ts does not reach were copied as they are.
  for (const file of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    if (/(?<!\.d)\.ts$/.test(file)) Deno.removeSync(join(folder, file));
  }
  const manifest = join(folder, "package.json");
  const packed = JSON.parse(Deno.readTextFileSync(manifest));
  Deno.writeTextFileSync(manifest, JSON.stringify({ ...packed, ...PACKAGE }, null, 2) + "\n");
});
