import { assert, assertEquals } from "@std/assert";
import { join } from "node:path";
import { run } from "../../tasks/archive.ts";
import { deno, examples, tempFolder } from "./support.ts";

/** The examples in the docs. The comment after each `console.log` is what it prints. */
const EXAMPLES = examples("js").map((code) => ({
  code,
  prints: [...code.matchAll(/^console\.log.* \/\/ (.*\n)/gm)].map(([, line]) => line).join(""),
}));

const WRONG_TYPES = `import { parseBoard, solve } from "color-match-engine";
// @ts-expect-error: there is no such effort
solve(parseBoard("0110").board, { effort: "most" });
`;

Deno.test("the engine's tarball installs by itself, and the docs' examples run on Node and Deno", async () => {
  using folder = tempFolder();
  const cwd = folder.path, tarball = join(cwd, "engine.tgz");
  const packed = await deno(["task", "package:engine", tarball]);
  assertEquals(packed.code, 0, packed.stderr);
  Deno.writeTextFileSync(join(cwd, "package.json"), '{"type":"module"}');
  await run("npm", ["install", "--offline", "--no-audit", "--cache", join(cwd, "cache"), tarball], cwd);
  const installed = [...Deno.readDirSync(join(cwd, "node_modules"))].filter((entry) => entry.isDirectory);
  assertEquals(installed.map(({ name }) => name), ["color-match-engine"]);

  assert(EXAMPLES.length >= 2);
  for (const [i, { code, prints }] of EXAMPLES.entries()) {
    const file = `example-${i}.js`;
    Deno.writeTextFileSync(join(cwd, file), `// @ts-check\n${code}`);
    for (const [program, ...args] of [["node"], [Deno.execPath(), "run", "--check", "--quiet"]]) {
      const env = { NO_COLOR: "1" };
      const { stdout, stderr } = await new Deno.Command(program, { args: [...args, file], cwd, env })
        .output();
      assertEquals(new TextDecoder().decode(stdout), prints, new TextDecoder().decode(stderr));
    }
  }
  Deno.writeTextFileSync(join(cwd, "wrong.ts"), WRONG_TYPES);
  const checked = await deno(["check", "wrong.ts"], {}, cwd);
  assertEquals(checked.code, 0, checked.stderr);
});
