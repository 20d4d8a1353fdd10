import { assertEquals } from "@std/assert";
import { shortcutOf } from "../../browser/site/keys.ts";

Deno.test("a shortcut is the same key on any layout", () => {
  const presses = [
    ["US", "2", "Digit2", "2"],
    ["US with Caps Lock", "Z", "KeyZ", "z"],
    ["number pad", "2", "Numpad2", "2"],
    ["number pad, unlocked", "ArrowDown", "Numpad2", "arrowdown"],
    ["French digit", "é", "Digit2", "2"],
    ["French zero", "à", "Digit0", "0"],
    ["French Z", "z", "KeyW", "z"],
    ["French comma", ",", "KeyM", ","],
    ["German Y", "y", "KeyZ", "y"],
    ["Czech digit", "ř", "Digit5", "5"],
    ["Turkish dotless i", "ı", "KeyR", "ı"],
    ["Russian", "я", "KeyZ", "z"],
    ["Hindi vowel sign", "ि", "KeyF", "f"],
    ["an input method", "Process", "KeyH", "h"],
  ];
  for (const [layout, key, code, shortcut] of presses) {
    assertEquals(shortcutOf({ key, code }), shortcut, layout);
  }
});
