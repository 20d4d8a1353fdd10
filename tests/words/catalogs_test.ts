import { assertEquals } from "@std/assert";
import { listFiles, readText } from "../../tasks/files.ts";
import { catalogOf } from "../../tasks/words/compile.ts";
import { LANGUAGES } from "../../words/languages.ts";
import type { Part } from "../../words/message.ts";
import type { Entry } from "../../words/say.ts";

function messagesIn(group: Record<string, Entry>, prefix = ""): [string, Part[]][] {
  return Object.entries(group).flatMap(([key, entry]): [string, Part[]][] => {
    if (typeof entry === "string") return [[prefix + key, [entry]]];
    return Array.isArray(entry) ? [[prefix + key, entry]] : messagesIn(entry, `${prefix}${key}.`);
  });
}

/** A message's arguments, nested ones too. */
function argumentsIn(parts: Part[]): Exclude<Part, string>[] {
  return parts.flatMap((part) => {
    if (typeof part === "string") return [];
    const inner = part[1] === "tag"
      ? [part[2]]
      : part[1] && part[1] !== "number"
      ? Object.values(part[2])
      : [];
    return [part, ...inner.flatMap(argumentsIn)];
  });
}

/** A language may need a plural where English has a bare number, and a select where English has bare text. */
function signatureOf(parts: Part[]) {
  const types = { number: "number", cardinal: "number", ordinal: "number", select: "text", tag: "tag" };
  return [...new Set(argumentsIn(parts).map(([name, kind]) => `${name}: ${kind ? types[kind] : "text"}`))]
    .sort();
}

/** The styles, such as `::percent`, that a message gives its numbers. */
function stylesOf(parts: Part[]) {
  const styled = argumentsIn(parts).filter(([, kind, style]) =>
    kind === "number" && Object.keys(style).length
  );
  return [...new Set(styled.map((part) => JSON.stringify(part)))].sort().join();
}

const english = new Map(messagesIn((await catalogOf("en")).entries));

for (const language in LANGUAGES) {
  const { entries, locale } = await catalogOf(language), messages = messagesIn(entries);

  Deno.test(`${language} has every message, with the arguments of the English one`, () => {
    assertEquals(messages.map(([key]) => key).sort(), [...english.keys()].sort());
    const faults = messages.flatMap(([key, parts]) => {
      const own = signatureOf(parts).join(", "), expected = signatureOf(english.get(key)!).join(", ");
      return own === expected ? [] : `${key} has (${own}), not (${expected})`;
    });
    assertEquals(faults, []);
  });

  Deno.test(`${language} styles its numbers as English does`, () => {
    const faults = messages.filter(([key, parts]) => stylesOf(parts) !== stylesOf(english.get(key)!));
    assertEquals(faults.map(([key]) => key), []);
  });

  Deno.test(`${language} has every plural form`, () => {
    const faults = messages.flatMap(([key, parts]) =>
      argumentsIn(parts).flatMap(([name, type, cases]) => {
        if (type !== "cardinal" && type !== "ordinal") return [];
        // The Romance languages have one more form for millions, which no count here reaches.
        const rules = new Intl.PluralRules(locale, { type });
        const forms = new Set(Array.from({ length: 201 }, (_, count) => rules.select(count)));
        return [...forms].filter((form) => !(form in cases)).map((form) =>
          `${key} lacks "${form}" for ${name}`
        );
      })
    );
    assertEquals(faults, []);
  });
}

Deno.test("every entry is used", () => {
  const source = listFiles("browser", "components", "islands", "routes", "server", "words").map(readText)
    .join("");
  const named = new Set(
    source.match(/(?<=\bsay\s*\.)\w+(\s*\.\w+)?/g)!.map((name) => name.replace(/\s/g, "")),
  );
  const entries = new Set([...english.keys()].map((key) => key.split(".", 2).join(".")));
  assertEquals([...entries].filter((key) => !named.has(key) && !named.has(key.split(".")[0])), []);
});
