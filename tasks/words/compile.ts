/** Reads a language's catalogs, and compiles their ICU messages for `words/message.ts`. */
import {
  type MessageFormatElement,
  type NumberSkeleton,
  parse,
  TYPE,
} from "@formatjs/icu-messageformat-parser";
import { LANGUAGES, PSEUDO_LANGUAGE } from "../../words/languages.ts";
import type { Part } from "../../words/message.ts";
import type { Catalog, Entry } from "../../words/say.ts";
import { listFiles } from "../files.ts";

export type Source = string | { [key: string]: Source };

const ACCENTED = "åƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýž";

function accented(text: string): string {
  return text.replace(/[a-z]/gi, (letter) => {
    const twin = ACCENTED[parseInt(letter, 36) - 10];
    return letter < "a" ? twin.toUpperCase() : twin;
  });
}

function mapValues<From, To>(object: Record<string, From>, map: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, map(value)]));
}

/** `counted` is the argument that "#" stands for. */
function partsOf(elements: MessageFormatElement[], spell: (text: string) => string, counted = ""): Part[] {
  return elements.map((element): Part => {
    switch (element.type) {
      case TYPE.literal:
        return spell(element.value);
      case TYPE.argument:
        return [element.value];
      case TYPE.pound:
        return [counted, "number", {}];
      case TYPE.number:
        return [element.value, "number", (element.style as NumberSkeleton | null)?.parsedOptions ?? {}];
      case TYPE.tag:
        return [element.value, "tag", partsOf(element.children, spell, counted)];
      case TYPE.select:
      case TYPE.plural: {
        const kind = element.type === TYPE.select ? "select" : element.pluralType!;
        const cases = mapValues(element.options, ({ value }) => partsOf(value, spell, element.value));
        return [element.value, kind, cases];
      }
      default:
        throw new Error("Give a date or a time as text, from `words/intl.ts`.");
    }
  });
}

export function compile(source: Source, spell = (text: string): string => text): Entry {
  if (typeof source !== "string") return mapValues(source, (inner) => compile(inner, spell));
  try {
    const parts = partsOf(parse(source), spell);
    return parts.every((part) => typeof part === "string") ? parts.join("") : parts;
  } catch (error) {
    throw new Error(`${(error as Error).message} in the message "${source}"`);
  }
}

/** The entries in a language's folder, by area and key. An exported string is a phrase that entries are written with. */
export async function sourcesOf(language: string): Promise<Record<string, Source>> {
  const catalogs = listFiles(`words/${language}`).filter((file) => file.endsWith(".ts"));
  const files = await Promise.all(catalogs.map((file) => import(`../../${file}`)));
  const areas: Record<string, Source> = Object.assign({}, ...files);
  return Object.fromEntries(
    Object.entries(areas).flatMap(([area, entries]) =>
      typeof entries === "string"
        ? []
        : Object.entries(entries).map(([key, source]) => [`${area}.${key}`, source])
    ),
  );
}

export async function catalogOf(language: string): Promise<Catalog> {
  const isPseudo = language === PSEUDO_LANGUAGE, code = isPseudo ? "en" : language;
  const { locale = code, dir } = LANGUAGES[code];
  const entries = mapValues(
    await sourcesOf(code),
    (source) => compile(source, isPseudo ? accented : undefined),
  );
  return { language, locale, dir, entries };
}
