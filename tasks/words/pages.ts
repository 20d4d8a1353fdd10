/** Finds the words that each page needs in the browser: those that its islands' code names. */
import * as esbuild from "esbuild";
import { listFiles, readText, ROOT } from "../files.ts";

/** Entries such as "flood.won", or whole areas. `later` has those that only code loaded on demand names. */
export interface Needs {
  now: string[];
  later: string[];
}

const APP = "routes/_app.tsx";

/** The pattern by which Fresh knows a route's file, such as "/groups/:id". */
function patternOf(file: string): string {
  const path = file.replace(/^routes|(\/index)?\.tsx?$/g, "");
  return /routeOverride: "(.+?)"/.exec(readText(file))?.[1] ??
    (path.replace(/\[\.\.\.(\w+)\]/g, ":$1*").replace(/\[(\w+)\]/g, ":$1") || "/");
}

/** By the page's pattern. "" is for a page that has only the app's own islands. */
export async function wordsOfPages(): Promise<Record<string, Needs>> {
  const routes = listFiles("routes").filter((file) => !/\/[_(]|^routes\/api\//.test(file));
  const { metafile: { inputs } } = await esbuild.build({
    absWorkingDir: ROOT,
    entryPoints: [APP, ...routes],
    packages: "external",
    bundle: true,
    splitting: true,
    format: "esm",
    metafile: true,
    outdir: "unused",
    write: false,
  });
  const named = new Map(
    Object.keys(inputs).map((file) => [file, readText(file).match(/(?<=\bsay\s*\.)\w+(\s*\.\w+)?/g)]),
  );

  function loadedBy(files: string[], onDemand = false): string[] {
    // A set's iterator also visits what is added on the way.
    const loaded = new Set(files);
    for (const file of loaded) {
      for (const { path, kind, external } of inputs[file].imports) {
        if (!external && (onDemand || kind !== "dynamic-import")) loaded.add(path);
      }
    }
    return [...loaded];
  }
  function namedIn(files: string[]): string[] {
    return [...new Set(files.flatMap((file) => named.get(file) ?? []).map((name) => name.replace(/\s/g, "")))]
      .sort();
  }
  function needsOf(...route: string[]): Needs {
    const islands = loadedBy([APP, ...route]).filter((file) => file.startsWith("islands/"));
    const now = namedIn(loadedBy(islands));
    return { now, later: namedIn(loadedBy(islands, true)).filter((name) => !now.includes(name)) };
  }
  return Object.fromEntries([["", needsOf()], ...routes.map((file) => [patternOf(file), needsOf(file)])]);
}
