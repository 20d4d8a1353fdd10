/** Writes each language's whole catalog for the server, and for each page a script with just its own words. */
import { createHash } from "node:crypto";
import { join } from "node:path";
import type { AssetIndex } from "../../server/http/assets.ts";
import { BUILT_CATALOGS } from "../../server/site/language.ts";
import { LANGUAGES, PSEUDO_LANGUAGE } from "../../words/languages.ts";
import type { Catalog } from "../../words/say.ts";
import { ROOT } from "../files.ts";
import { catalogOf } from "./compile.ts";
import { wordsOfPages } from "./pages.ts";

/** Returns the script's URL. Pages that need the same words share it. */
function writeScript({ entries, ...reader }: Catalog, names: string[]): string {
  const own = Object.entries(entries).filter(([key]) =>
    names.includes(key) || names.includes(key.split(".")[0])
  );
  const script = `Object.assign((self.words??=${JSON.stringify({ ...reader, entries: {} })}).entries,${
    JSON.stringify(Object.fromEntries(own))
  })`;
  const url = `/assets/words-${reader.language}-${
    createHash("sha256").update(script).digest("hex").slice(0, 8)
  }.js`;
  Deno.writeTextFileSync(join(ROOT, "static", url), script);
  return url;
}

export async function buildWords(): Promise<AssetIndex["words"]> {
  const pages = Object.entries(await wordsOfPages());
  const scripts: AssetIndex["words"] = {};
  Deno.mkdirSync(BUILT_CATALOGS, { recursive: true });
  for (const language of [...Object.keys(LANGUAGES), PSEUDO_LANGUAGE]) {
    const catalog = await catalogOf(language);
    Deno.writeTextFileSync(new URL(`${language}.json`, BUILT_CATALOGS), JSON.stringify(catalog));
    scripts[language] = Object.fromEntries(pages.map(([pattern, { now, later }]) => [pattern, {
      now: writeScript(catalog, now),
      later: writeScript(catalog, later),
    }]));
  }
  return scripts;
}
