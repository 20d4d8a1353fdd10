/** What the tasks that make a tarball share. */
import { dirname, join, resolve } from "node:path";
import { ROOT } from "./files.ts";

/** The file that the command line names, or else `name` in dist/. */
export function outputPath(name: string): string {
  return Deno.args[0] ? resolve(Deno.env.get("INIT_CWD") ?? ".", Deno.args[0]) : join(ROOT, "dist", name);
}

/** Runs a program, and shows what it printed only if it fails. */
export async function run(program: string, args: string[], cwd: string): Promise<void> {
  const { success, stderr } = await new Deno.Command(program, { args, cwd }).output();
  if (!success) throw new Error(`${program} failed: ${new TextDecoder().decode(stderr).trim()}`);
}

/** Has `fill` make a folder called `name` in a temporary place, and packs it as `archive`. */
export async function writeArchive(
  archive: string,
  name: string,
  fill: (folder: string) => void | Promise<void>,
): Promise<void> {
  const staging = Deno.makeTempDirSync();
  try {
    await fill(join(staging, name));
    Deno.mkdirSync(dirname(archive), { recursive: true });
    await run("tar", ["-czf", archive, name], staging);
    console.log(archive);
  } catch (error) {
    console.error((error as Error).message);
    Deno.exitCode = 1;
  } finally {
    Deno.removeSync(staging, { recursive: true });
  }
}
