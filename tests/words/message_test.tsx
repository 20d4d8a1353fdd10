import { assertEquals, assertThrows } from "@std/assert";
import { renderToString } from "preact-render-to-string";
import { linkTo } from "../../components/site/link-to.tsx";
import { compile } from "../../tasks/words/compile.ts";
import { fill, type Part, type Reader, type Values } from "../../words/message.ts";

const ENGLISH: Reader = { locale: "en" }, ARABIC: Reader = { locale: "ar-u-nu-latn", dir: "rtl" };

function said(message: string, values: Values, reader = ENGLISH) {
  return fill(compile(message) as Part[], values, reader);
}

Deno.test("a count takes the form and the digits of its language", () => {
  const moves = "{n, plural, =0 {no moves} one {# move} other {# moves}}";
  assertEquals([0, 1, 1500].map((n) => said(moves, { n })), ["no moves", "1 move", "1,500 moves"]);
  assertEquals(said(moves, { n: 1500 }, { locale: "de" }), "1.500 moves");
  const forms = "{n, plural, zero {z} one {o} two {t} few {f} many {m} other {x}}";
  assertEquals([0, 1, 2, 3, 11, 100].map((n) => said(forms, { n }, ARABIC)).join(""), "zotfmx");
  assertEquals(said("{n, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}", { n: 22 }), "22nd");
  assertEquals(said("{share, number, ::percent}", { share: 0.25 }), "25%");
});

Deno.test("a select takes the case that its value names, or the other one", () => {
  const turn = "{you, select, true {Your turn} other {{name} to play}}";
  assertEquals([true, false].map((you) => said(turn, { you, name: "Ann" })), ["Your turn", "Ann to play"]);
});

Deno.test("a name is isolated where it meets the other direction", () => {
  assertEquals(said("{name} won", { name: "ليلى" }), "\u2068ليلى\u2069 won");
  assertEquals(said("فاز {name}", { name: "Ann 2" }, ARABIC), "فاز \u2068Ann 2\u2069");
});

Deno.test("tags become elements, and a name stays text", () => {
  const line = said("<b>{name}</b> is <there>here</there>.", { name: "<i>{x}</i>", there: linkTo("/x") });
  assertEquals(
    renderToString(<>{line}</>),
    '<b>&lt;i>{x}&lt;/i></b> is <a class="link" href="/x">here</a>.',
  );
});

Deno.test("a message with a fault in its syntax is named", () => {
  assertThrows(() => compile("{n, plural, one {a move}}"), Error, '"{n, plural, one {a move}}"');
});
