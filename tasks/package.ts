/** `deno task package [FILE]`: makes one archive that runs from any folder with only Deno and no network. */
import { cpSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { outputPath, writeArchive } from "./archive.ts";
import { buildIfStale } from "./build.ts";
import { listFiles, readText, ROOT } from "./files.ts";

const NAME = "color-match";
const CODE = [
  ...["browser", "components", "engine", "host", "islands", "routes", "server", "store", "words"],
  ...["tasks/input.ts", "tasks/solve.ts", "tasks/solve", "tasks/azool.ts", "tasks/azool"],
  ...["tasks/command.ts", "tasks/match.ts", "tasks/duel.ts", "tasks/duel"],
  ...["main.ts", "fresh.config.ts", "fresh.gen.ts"],
  ...[
    "tasks/backup.ts",
    "tasks/remove.ts",
    "tasks/status.ts",
    "tasks/database.ts",
    "tasks/files.ts",
    "tasks/serve.ts",
  ],
];
const OTHER_FILES = ["_fresh", "static", "LICENSE", "docs/deploy.md"];

/**
 * Copies an installed package, with its license, and then the packages that it depends on. Each goes into `top` once.
 * A second version of one goes into `nested`, the folder of the package that needs it. `copied` has their sources.
 */
function copyPackage(
  name: string,
  from: string,
  top: string,
  copied: Map<string, string>,
  nested = top,
): void {
  const source = realpathSync(join(from, name));
  if (copied.get(name) === source) return;
  const target = join(copied.has(name) ? nested : top, name);
  if (!copied.has(name)) copied.set(name, source);
  cpSync(source, target, { recursive: true, dereference: true });
  const { dependencies = {} } = JSON.parse(Deno.readTextFileSync(join(source, "package.json")));
  for (const dependency in dependencies) {
    // Deno links a package's dependencies into the node_modules folder that holds it.
    copyPackage(dependency, source.slice(0, -name.length), top, copied, join(target, "node_modules"));
  }
}

function assemble(folder: string): void {
  // The bundler is the one part of the host that a built app does not use.
  const code = listFiles(...CODE).filter((file) => file !== "host/dev.ts");
  for (const file of [...code, ...listFiles(...OTHER_FILES)]) cpSync(join(ROOT, file), join(folder, file));

  const { imports, unstable, compilerOptions, tasks } = JSON.parse(readText("deno.json"));
  const source = code.map(readText).join("\n");
  // The engine's own name is there for the bots that programmers write.
  const used = Object.entries<string>(imports).filter(([name, target]) =>
    target.startsWith("./engine/") || source.includes(`"${name}`)
  );
  const copied = new Map<string, string>();
  for (const [name, target] of used) {
    if (target.startsWith("npm:")) {
      copyPackage(name, join(ROOT, "node_modules"), join(folder, "node_modules"), copied);
    }
  }
  const config = {
    // "manual" makes Deno use node_modules as it is, without asking a registry.
    nodeModulesDir: "manual",
    lock: false,
    unstable,
    tasks: {
      start: tasks.serve,
      backup: tasks.backup,
      remove: tasks.remove,
      status: tasks.status,
      solve: tasks.solve,
      azool: tasks.azool,
      duel: tasks.duel,
    },
    imports: Object.fromEntries(used),
    compilerOptions,
  };
  Deno.writeTextFileSync(join(folder, "deno.json"), JSON.stringify(config, null, 2) + "\n");
}

await buildIfStale();
await writeArchive(outputPath(`${NAME}.tar.gz`), NAME, assemble);
