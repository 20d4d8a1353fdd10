import { assert, assertEquals, assertMatch } from "@std/assert";
import { parseTranscript } from "../../engine/azool/transcript.ts";
import { attempt, InputError } from "../../engine/errors.ts";
import { parseBoard } from "../../engine/flood/formats/parse.ts";
import { sayRefusal } from "../../server/http/failures.ts";
import { inLanguage, startSpeaking } from "../../server/site/language.ts";
import { listFiles, readText } from "../../tasks/files.ts";
import { errors, gameErrors } from "../../words/en/index.ts";

startSpeaking();

const messages = [...Object.values(errors), ...Object.values(gameErrors)]
  .flatMap((group) => typeof group === "string" ? [] : Object.entries<string>(group));

/** The names of the fields in an object literal that has just been opened, up to its closing brace. */
function fieldsIn(code: string) {
  let depth = 0, outer = "";
  for (const character of code) {
    if ("([{".includes(character)) depth++;
    if (depth === 0 && character === "}") break;
    if (depth === 0) outer += character;
    if (")]}".includes(character)) depth--;
  }
  return outer.match(/(?<=,\s*)\w+/g) ?? [];
}

/** A file's text, with each `refusal(reason, facts)` written as the facts that it makes. */
const sourceOf = (file: string) =>
  readText(file).replace(
    /\brefusal\(("\w+")(, \{)?/g,
    (_, reason, facts) => `{ reason: ${reason}${facts ? "," : "}"}`,
  );

const thrown = listFiles("browser", "engine", "routes", "server", "store").flatMap((file) =>
  [...sourceOf(file).matchAll(/\{\s*reason: "(\w+)"(?=([^;]*))/g)]
    .map(([, reason, rest]) => ({
      file,
      reason,
      // The errors about a row share two facts.
      fields: [...fieldsIn(rest), ...reason.startsWith("row") ? ["row", "line"] : []],
    }))
);

Deno.test("each error's reason has one message, with the error's facts as its arguments", () => {
  for (const { file, reason, fields } of thrown) {
    const found = messages.filter(([key]) => key === reason);
    assertEquals(found.length, 1, `${reason} in ${file}`);
    const names = new Set(found[0][1].match(/(?<=\{)\w+(?=\}|, (number|plural|select))/g));
    assertEquals(new Set(fields), names, `${reason} in ${file}`);
  }
  assertEquals(messages.filter(([key]) => !thrown.some(({ reason }) => reason === key)), []);
});

Deno.test("the server can word every error", () => {
  for (const { reason, fields } of thrown) {
    const facts = {
      ...Object.fromEntries(fields.map((name) => [name, 2])),
      reason,
      cause: { reason: "busy" },
    };
    assert(!sayRefusal({ code: "some_code", facts }).includes("some_code"), reason);
  }
});

Deno.test("an error says where it is and why, in the reader's language", () => {
  let error;
  try {
    parseTranscript({ players: 2, rounds: [{ first: 0, factories: [], moves: [{ from: "top" }] }] });
  } catch (thrown) {
    error = thrown as InputError;
  }
  assertEquals(sayRefusal(error!), 'Round 1, move 1: The field "from" cannot be "top".');
  assertEquals(
    inLanguage("en-XA", () => sayRefusal(error!)),
    'Ŕöûñð 1, ɱöṽé 1: Ţĥé ƒîéļð "from" çåññöţ ƀé "top".',
  );
});

Deno.test("an error without facts has its own message in English, and else a general sentence", () => {
  const error = new InputError("bad_json", "Not JSON.");
  assertEquals(sayRefusal(error), "Not JSON.");
  assertMatch(inLanguage("de", () => sayRefusal(error)), /^Das hat nicht geklappt \(bad_json\)/);
});

Deno.test("what someone typed stands in the reader's own quotation marks", () => {
  const error = attempt(() => parseBoard("hello there")) as InputError;
  assertMatch(sayRefusal(error), /^"hello there" /);
  assertMatch(inLanguage("ja", () => sayRefusal(error)), /「hello there」/);
});
