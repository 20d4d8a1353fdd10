/** Every word that a player sees or hears, in the reader's language. docs/languages.md says how to write one. */
import { fill, type Part, type Reader, type Values } from "./message.ts";
import type { Say } from "./types.ts";

/** A message, or a group of them, such as the names of the colors. */
export type Entry = string | Part[] | { [key: string]: Entry };

export interface Catalog extends Reader {
  /** Its code, such as "es". */
  language: string;
  /** By area and key, such as "flood.won". */
  entries: Record<string, Entry>;
}

/** In a browser, the page's scripts of words have left the catalog here. */
let find = (): Catalog | undefined => (globalThis as { words?: Catalog }).words;

/** For the server, where each request has a reader of its own. */
export function findCatalogBy(finder: typeof find): void {
  find = finder;
}

export function catalog(): Catalog {
  const found = find();
  if (!found) throw new Error("No reader is known yet. Use `say` inside a function, not as a module loads.");
  return found;
}

function lookUp(find: (key: string) => unknown): unknown {
  return new Proxy({}, { get: (_, key: string) => find(key) });
}

function said(entry?: Entry): unknown {
  if (Array.isArray(entry)) return (values: Values = {}) => fill(entry, values, catalog());
  return typeof entry === "object" ? lookUp((key) => said(entry[key])) : entry;
}

/** `say.site.loadFailed`, or `say.flood.captured({ cells: 3 })`. The build sends a page the entries that it names. */
export const say = lookUp((area) => lookUp((key) => said(catalog().entries[`${area}.${key}`]))) as Say;
