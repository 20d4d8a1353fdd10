import { assert, assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { parseSetup } from "../../engine/azool/setup.ts";
import { InputError } from "../../engine/errors.ts";
import { parseName, tidyName } from "../../engine/name.ts";

Deno.test("names are tidied as people type them, and refused when blank or long", async () => {
  const family = "👩‍👩‍👧";
  for (
    const [typed, name] of [
      ["  Ana \t María\n", "Ana María"],
      ["Jose\u0301", "José"],
      ["\ufeff\u202eBen\u0000", "Ben"],
      ["<b>Cy</b>", "<b>Cy</b>"],
      ["x".repeat(24), "x".repeat(24)],
      ["😀".repeat(24), "😀".repeat(24)],
      [family, family],
    ]
  ) assertEquals(parseName(typed), name);
  for (const name of ["", " \n", "\u200b\u3164", "x".repeat(25), `a${"\u0301".repeat(200)}`]) {
    assertThrows(() => parseName(name), InputError, "24 characters");
  }
  await fc.assert(
    fc.property(fc.string({ unit: "binary", maxLength: 10 }), (text) => {
      const name = parseName(`a${text}`);
      assertEquals(parseName(name), name);
    }),
    { seed: 1 },
  );
});

Deno.test("a long run of accents is refused without being normalized", () => {
  const { normalize } = String.prototype;
  let longest = 0;
  String.prototype.normalize = function (form?: string) {
    longest = Math.max(longest, this.length);
    return normalize.call(this, form);
  };
  try {
    assertThrows(
      () => parseName(`a${"\u0301".repeat(16000)}${"\u0316".repeat(16000)}`),
      InputError,
      "too long",
    );
    assertEquals(parseName(`${" ".repeat(16000)}Ana`), "Ana");
  } finally {
    String.prototype.normalize = normalize;
  }
  assertEquals(longest, 3);
});

Deno.test("a link keeps names of 100 characters, tidied like any other", () => {
  // Normalizing would make the second twice as long.
  for (const name of ["x".repeat(100), "\u0958".repeat(100), "\u202eAna\u001b"]) {
    const { names } = parseSetup(
      new URL(`http://localhost/azool/play/human-human/otter?name1=${encodeURI(name)}`),
    );
    assertEquals(names, [tidyName(name), ""]);
    assert(!/[\p{Cc}\p{Bidi_Control}]/u.test(names[0]));
  }
});
