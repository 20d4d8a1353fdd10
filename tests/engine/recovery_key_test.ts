import { assertEquals, assertMatch, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { InputError } from "../../engine/errors.ts";
import { makeRecoveryKey, parseRecoveryKey } from "../../engine/player/recovery-key.ts";
import { hash } from "../../store/hash.ts";

const keys = fc.bigInt(0n, 2n ** 128n - 1n).map((bits) => makeRecoveryKey(bits.toString(16)));

Deno.test("a recovery key is read back in any letter case, spacing and width", () => {
  const gaps = fc.constantFrom("", " ", "-", "–", "\n", "\u00a0", "\u200b", ". ", "ー");
  fc.assert(
    fc.property(keys, gaps, (key, gap) => {
      assertMatch(key, /^(\w{4}-){5}\w{4}$/);
      const wide = key.replace(/\w/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));
      for (const typed of [key, key.toLowerCase(), wide]) {
        assertEquals(parseRecoveryKey(`\ufeff“${typed.replaceAll("-", gap)}”\r\n`), key);
      }
    }),
    { seed: 1 },
  );
});

Deno.test("letters that look like a key's characters are read as those", () => {
  assertEquals(parseRecoveryKey("oOIl zZsS gGbB uU|i асер кмтх"), "0011-2255-6688-VV11-ACEP-KMTX");
});

Deno.test("every place of a key takes all 28 characters, which makes 115 bits", () => {
  const made = Array.from({ length: 1000 }, (_, i) => makeRecoveryKey(hash(`${i}`)).replaceAll("-", ""));
  for (let place = 0; place < 24; place++) assertEquals(new Set(made.map((key) => key[place])).size, 28);
});

Deno.test("a key of the wrong length is refused with its length", () => {
  assertMatch(assertThrows(() => parseRecoveryKey("ACDE-FH"), InputError).message, /has 24 .* has 6\./);
});
