/** Compiles the one stylesheet: Twind's rules for the classes in the source, then `styles/*.css`. */
import { stringify, twind, virtual } from "@twind/core";
import config from "../twind.config.ts";
import { listFiles, readText } from "./files.ts";

/** Variants and a utility, each of which may hold an [arbitrary value]. Twind's groups need its runtime. */
const CLASS_NAME = /^(?:[\w!:./%-]|\[[^\s\]]+\]+)+$/;

/** Every word that could be a class. Twind has no rule for most of them, and ignores those. */
function candidates(source: string): string[] {
  return source.split(/[\s"`]+|\$\{/).filter((word) => /[a-z]/.test(word) && CLASS_NAME.test(word));
}

export function stylesheet(): string {
  const tw = twind(config, virtual());
  const words = new Set(
    listFiles("routes", "islands", "panels", "components").map(readText).flatMap(candidates),
  );
  for (const word of [...words].sort()) tw(word);
  const sheets = listFiles("styles").filter((file) => file.endsWith(".css")).map(readText);
  return [stringify(tw.target), ...sheets].join("\n");
}
