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

/** The CSS for the classes that `source` mentions. */
export function twindRules(source: string): string {
  const trial = twind(config, virtual());
  const tw = twind(config, virtual());
  for (const word of [...new Set(candidates(source))].sort()) {
    // Twind reads "og:title" as the shortcut `title` with a variant, and would file it under that name in
    // place of the real one. A word is a class only if Twind names its rule the same.
    if (trial(word) === word) tw(word);
  }
  return stringify(tw.target);
}

export function stylesheet(): string {
  const source = listFiles("routes", "islands", "components").map(readText).join("\n");
  const azool = ["tiles", "game", "supply", "seat", "result", "setup", "screens"].map((name) =>
    `azool/${name}`
  );
  const names = [...azool, "site/base", "flood/finale", "flood/page", "flood/import"];
  const sheets = names.map((name) => readText(`styles/${name}.css`));
  return [twindRules(source), ...sheets].join("\n");
}
