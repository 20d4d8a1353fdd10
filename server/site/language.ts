/** Which language a request is answered in, and where `say` finds its words on the server. */
// @ts-types="@types/negotiator"
import Negotiator from "negotiator";
import { AsyncLocalStorage } from "node:async_hooks";
import { LANGUAGES, PSEUDO_LANGUAGE } from "../../words/languages.ts";
import { type Catalog, findCatalogBy } from "../../words/say.ts";

export const LANGUAGE_COOKIE = "lang";
export const BUILT_CATALOGS = new URL("../../_fresh/words/", import.meta.url);

const reading = new AsyncLocalStorage<Catalog>();
const catalogs = new Map<string, Catalog>();

export function isLanguage(code = ""): boolean {
  return Object.hasOwn(LANGUAGES, code) || code === PSEUDO_LANGUAGE;
}

/** The cookie decides, then `Accept-Language`, then English. */
export function languageOf(req: Request, chosen?: string): string {
  if (isLanguage(chosen)) return chosen!;
  const headers = { "accept-language": req.headers.get("accept-language") ?? "en" };
  return new Negotiator({ headers }).language(Object.keys(LANGUAGES)) ?? "en";
}

function catalogOf(language: string): Catalog {
  if (!catalogs.has(language)) {
    catalogs.set(language, JSON.parse(Deno.readTextFileSync(new URL(`${language}.json`, BUILT_CATALOGS))));
  }
  return catalogs.get(language)!;
}

/** Until this is called, `say` throws, so that no module can fix its words in one language as it loads. */
export function startSpeaking(): void {
  findCatalogBy(() => reading.getStore() ?? catalogOf("en"));
}

/** Within `work`, and whatever it awaits, `say` speaks `language`. */
export function inLanguage<T>(language: string, work: () => T): T {
  return reading.run(catalogOf(language), work);
}
