/** Gives the stylesheets Twind's rules for the classes in the source, in three parts that they import by name. */
import { stringify, twind, virtual } from "@twind/core";
import type { Plugin } from "esbuild";
import config, { SHORTCUTS } from "../twind.config.ts";
import { listFiles, readText } from "./files.ts";

/** Variants and a utility, each of which may hold an [arbitrary value]. Twind's groups need its runtime. */
const CLASS_NAME = /^(?:[\w!:./%-]|\[[^\s\]]+\]+)+$/;

function classesIn(source: string): string[] {
  const words = source.split(/[\s"`]+|\$\{/).filter((word) => /[a-z]/.test(word) && CLASS_NAME.test(word));
  const trial = twind(config, virtual());
  // Twind reads "og:title" as the shortcut `title` with a variant, and would file it under that name in
  // place of the real one. A word is a class only if Twind names its rule the same.
  return [...new Set(words)].sort().filter((word) => trial(word) === word);
}

function compile(classes: string[]): string[] {
  const tw = twind(config, virtual());
  for (const name of classes) tw(name);
  return tw.target;
}

/** The CSS for the classes that `source` mentions. */
export function twindParts(source: string): Record<string, string> {
  const classes = classesIn(source);
  const isReset = (rule: string): boolean => !/^(@media[^{]*\{)*\./.test(rule);
  const rulesFor = (names: string[]): string => stringify(compile(names).filter((rule) => !isReset(rule)));
  return {
    reset: stringify(compile(classes).filter(isReset)),
    shortcuts: rulesFor(classes.filter((name) => Object.hasOwn(SHORTCUTS, name))),
    utilities: rulesFor(classes.filter((name) => !Object.hasOwn(SHORTCUTS, name))),
  };
}

/** Answers `@import "twind:reset"`, `"twind:shortcuts"` and `"twind:utilities"`. */
export function twindPlugin(): Plugin {
  const parts = twindParts(listFiles("routes", "islands", "components").map(readText).join("\n"));
  return {
    name: "twind",
    setup(build): void {
      build.onResolve(
        { filter: /^twind:/ },
        ({ path }) => ({ namespace: "twind", path: path.split(":")[1] }),
      );
      build.onLoad(
        { filter: /./, namespace: "twind" },
        ({ path }) => ({ contents: parts[path], loader: "css" }),
      );
    },
  };
}
