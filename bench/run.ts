/** `deno task bench [name...] [--flag...]`: runs the named suites, or all of them, one after another. */
import { basename } from "node:path";
import { buildIfStale } from "../tasks/build.ts";
import { listFiles, ROOT } from "../tasks/files.ts";

const FLAGS = ["--full", "--prove", "--default-heap"];

const suites = listFiles("bench/suites").map((file) => basename(file, ".ts"));
const flags = Deno.args.filter((arg) => arg.startsWith("-"));
const names = Deno.args.filter((arg) => !arg.startsWith("-"));
const unknown = names.find((name) => !suites.includes(name));
if (unknown) {
  console.error(`There is no suite named "${unknown}". The suites are: ${suites.join(", ")}.`);
  Deno.exit(2);
}
const stray = flags.find((flag) => !FLAGS.includes(flag));
if (stray) {
  console.error(
    `There is no flag ${stray}. The flags are ${FLAGS.join(", ")}, and the suites ${suites.join(", ")}.`,
  );
  Deno.exit(2);
}

await buildIfStale();
for (const name of names.length > 0 ? names : suites) {
  console.log(`\n# ${name}`);
  const args = ["run", "-A", `bench/suites/${name}.ts`, ...flags];
  const { success } = await new Deno.Command(Deno.execPath(), { args, cwd: ROOT }).spawn().status;
  if (!success) Deno.exitCode = 1;
}
