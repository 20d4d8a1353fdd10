/** Programs that some tests need and a machine may lack. */
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The path of the first of `names` that is on `PATH`. */
export function findProgram(names: string[]): string | undefined {
  const folders = (Deno.env.get("PATH") ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) =>
    existsSync(path)
  );
}

/** A test's name and whether to skip it. With `CI` set nothing is skipped, so a missing program fails. */
export function skipWithout(
  program: string | undefined,
  name: string,
  advice: string,
): { name: string; ignore: boolean } {
  const ignore = !program && !Deno.env.get("CI");
  return { name: ignore ? `${name} (skipped: ${advice})` : name, ignore };
}
