/** The project's files, as the tasks see them. */
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** The files at or under each of `paths`, sorted, relative to the root and with forward slashes. */
export function listFiles(...paths: string[]): string[] {
  return paths.flatMap((path) => {
    const full = join(ROOT, path);
    if (!existsSync(full)) return [];
    if (!statSync(full).isDirectory()) return [path];
    return listFiles(...readdirSync(full).sort().map((name) => `${path}/${name}`));
  });
}

export function readText(path: string): string {
  return Deno.readTextFileSync(join(ROOT, path));
}
