import { assert, assertEquals } from "@std/assert";
import type { Reading } from "../../../engine/flood/formats/parse.ts";
import { previewOf } from "../../../engine/flood/formats/preview.ts";
import { readGrid, readList } from "../../../engine/flood/formats/stream.ts";

/** In these texts a `/` between two rows is a line break. */
const linesOf = (text: string) => text.split(/\/(?!\d+\/27|27)/);

function short({ board: { width, start, cells } }: Reading): string {
  return cells.match(RegExp(`.{${width}}`, "g"))!.join("/") + (start ? `@${start}` : "");
}

async function piped(lines: string[], read = readList) {
  const entries = await Array.fromAsync(read(ReadableStream.from([lines])));
  return {
    boards: entries.flatMap((entry) => "reading" in entry ? [short(entry.reading)] : []),
    errors: entries.flatMap((entry) =>
      "error" in entry ? [`${entry.line ?? ""} ${entry.error.message}`] : []
    ),
    notes: entries.flatMap((entry) =>
      "note" in entry ? [entry.note] : "reading" in entry && entry.reading.notes || []
    ),
  };
}

/** Each text gives these boards, pasted or piped. The last may be `!` and the words of a note instead. */
async function assertFinds(cases: [text: string, ...boards: string[]][]) {
  const wrong = [];
  for (const [text, ...expected] of cases) {
    const note = expected.at(-1)![0] === "!" ? expected.pop()!.slice(1) : "";
    const { choices, notes, problem } = previewOf(linesOf(text).join("\n"));
    const pasted = {
      boards: choices.filter(({ name }) => name !== "All rows").map(short),
      errors: problem && expected.length === 1 ? [problem] : [],
      notes: [...notes, ...choices.flatMap((choice) => choice.notes ?? [])],
    };
    for (const got of [pasted, await piped(linesOf(text))]) {
      const right = `${got.boards}` === `${expected}` && got.errors.length === 0 &&
        `${got.notes}`.includes(note);
      if (!right) wrong.push([text, got]);
    }
  }
  assertEquals(wrong, []);
}

async function assertRefuses(cases: [text: string, cause: string][]) {
  const wrong = [];
  for (const [text, cause] of cases) {
    const pasted = previewOf(linesOf(text).join("\n")).problem, { errors } = await piped(linesOf(text));
    if (!pasted?.includes(cause) || !`${errors}`.includes(cause)) wrong.push([text, pasted, errors]);
  }
  assertEquals(wrong, []);
}

const A = "123/132/223", B = "123/231/312", FOUR = "1234/2341/3412/4123";

Deno.test("an empty line, a rule, a comment or a title parts two grids", async () => {
  await assertFinds([
    [`${A}//${B}`, A, B],
    [`${A}/ //${B}//`, A, B],
    [`${A}/---/${B}`, A, B],
    [`${A}/# second/${B}`, A, B],
    [`Board 1/${A}/Board 2/${B}`, A, B, '!line 5: "Board 2"'],
    [`Case #1:/${A}//Case #2://${B}`, A, B],
    [`2/${A}//${B}`, A, B, "!line 1"],
    [`${A}//12/21`, A, "12/21"],
    [`${FOUR}//${FOUR.replace("1", "2")}`, FOUR, FOUR.replace("1", "2")],
    ["1,2,3/1,3,2/,,/2,1,1/3,3,1", "123/132", "211/331"],
    ["Ann: 🟥🟩🟦/🟥🟦🟩/Bob: 🟩🟩🟦/🟥🟥🟥", "123/132", "223/111"],
    ["ABC/BCA/CAB//CAB/ABC/ABC", "012/120/201", "201/012/012"],
    ["B A C/B C A/C A B//C A B/A B C/A B C", "102/120/201", "201/012/012"],
    ["4133142523425153/1353232545043154", "4133/1425/2342/5153", "1353/2325/4504/3154"],
    [`${A}//3x2:012301,5`, A, "012/301"],
  ]);
  assertEquals((await piped(linesOf(`${A}//${B}`), readGrid)).boards, [`${A}/${B}`]);
  assertEquals(previewOf(linesOf(`${A}//${B}`).join("\n")).choices.map(short), [A, B, `${A}/${B}`]);
});

Deno.test("stray empty lines within one grid are joined, and named", async () => {
  await assertFinds([
    ["123//132//223", A, "!line 2"],
    ["123/132//223", A, "!line 3"],
    ["12345/12341//12342/12343/12344", "12345/12341/12342/12343/12344", "!line 3"],
    ["A,B,C//1,2,3/1,3,2/2,2,3", A, "!line 1"],
  ]);
  await assertRefuses([[`${A}//123`, "3 cells"], ["1,2,3,,1,2,3/1,3,2,,2,3,1/2,2,3,,3,1,2", "side by side"]]);
});

Deno.test("a line of sizes is no row", async () => {
  const flat = "123/234/345";
  await assertFinds([
    [`3/${A}`, A, "!line 1"],
    [`3 3/${A}`, A],
    [`3 3 3/${A}`, A],
    ["3,3/1,2,3/1,3,2/2,2,3", A],
    [`3 6/${A}`, A],
    ["2 3/123/132", "123/132"],
    ["3 2/1 2 3/1 3 2", "123/132"],
    [`4 4 4/${FOUR}`, FOUR],
    [`4/${FOUR}`, FOUR],
    ["# a comment/3 3 5/1 2 3 2 3 4 3 4 5/5", flat, "!line 4"],
    ["3 3 5/123234345", flat],
    ["2 3 10/1 2 10 9 10 1/4", "120/901"],
    ["3 3 10/1 2 3 2 3 4 3 4 10/10", "123/234/340"],
    ["3 3 5/1 2 3 2 3 4 3 4 5/5/2 2 2/1 2 2 1/2", flat, "12/21"],
    [`7 7 2/${"1 2 ".repeat(24)}1/12`, "12".repeat(25).match(/.{7}/g)!.join("/"), "!line 3"],
    [`2/3/${A}/4/${FOUR}`, A, FOUR],
    ["2/0 1/1 0/3/0 1 2/1 1 2/2 2 1/0", "01/10", "012/112/221", "!line 8"],
    ["2 3 3/1 2 3/3 2 1", "233/123/321", "!If it gives the board's size"],
  ]);
  await assertRefuses([
    ["3 3 3/1 2 3/1 3 2/2 2 3", "Line 1 could be the board's size or its first row, which is ambiguous"],
    ["3 3 3/1 2 3/1 3 2/2 2 3/3 3 3/1 2 3/2 3 1/3 1 2", "ambiguous"],
    ["2 2/1 2/2 1", "ambiguous"],
    ["5 5/12345/12345/54321", "Line 1 calls for 5 rows of 5, but there are 3"],
    ["3 3 5/1 2 3 2 3 4 3 4", "Line 1 calls for 3 rows of 3, but line 2 has 8 cells"],
  ]);
  assertEquals((await piped(linesOf("3 3 3/1 2 3/1 3 2/2 2 3"), readGrid)).boards, [`333/${A}`]);
});

Deno.test("one cell in brackets is the start", async () => {
  await assertFinds([
    ["1 2 3/2[3]1/3 1 2", `${B}@4`],
    ["1 2 3/2 **3** 1/3 1 2", `${B}@4`],
    ["123/231/31(2)", `${B}@8`],
    ["1,<2>,3/2,3,1/3,1,2", `${B}@1`],
    ["1234/23[4]1/3412/4123", `${FOUR}@6`],
    ["🟥🟩🟦/[🟩]🟦🟥/🟦🟥🟩", `${B}@3`],
    ["red green blue/green [Blue] red/blue red green", `${B}@4`],
    ["A B C/1 1 2 3/2 2 {3} 1/3 3 1 2", `${B}@4`],
    ["1232[3]1312", `${B}@4`],
    ["[1][2][3]/[2][3][1]/[3][1][2]", B],
    ["[1] 1 2 3/[2] 2 3 1/[3] 3 1 2", B],
  ]);
  await assertRefuses([["1[2]3/2[3]1/312", "Line 2 has a second cell in brackets"]]);
});

Deno.test("a first row is never taken for a title", async () => {
  await assertFinds([
    ["[3/1/27, 9:15] Name: 🟥🟩🟦/🟥🟦🟩/🟩🟩🟦", A, '!"[3/1/27, 9:15] Name:"'],
    ["9:15 - Ann B: 🟥🟩🟦/9:15 - Ann B: 🟥🟦🟩/9:16 - Ann B: 🟩🟩🟦", A],
    ["[09:15] 123/132/223", A],
    ["Board: 1234/2341/3412/4123", FOUR, '!"Board:"'],
    ["Board:rgb/rbg/ggb", A],
    ["Row 1: 1 2 3/Row 2: 1 3 2/Row 3: 2 2 3", A],
    [`Flood 2026/${A}`, A, "!line 1"],
  ]);
  await assertRefuses([
    ["try this 🟥🟩🟦/🟥🟦🟩/🟩🟩🟦", "Line 1 could be a title or hold the board's first row"],
    ["🟥🟩🟦 good luck/🟥🟦🟩/🟩🟩🟦", "ambiguous"],
    ["Board 123/132/223", "ambiguous"],
    ["Name: 🟥🟩🟦🟦/🟥🟦🟩/🟩🟩🟦", "ambiguous"],
    ["mauve,tan,blue/red,blue,green/green,green,blue", 'Row 1 has "mauve"'],
    ["tan tan beige/red blue green/green green blue", 'Row 1 has "tan"'],
    ["🍎🍏🟦/🟥🟦🟩/🟩🟩🟦", 'Row 1 has "🍎"'],
    ["🍎🍏🍎/🟥🟦🟩/🟩🟩🟦", 'Row 1 has "🍎"'],
    ["132/🟥🟦🟩/🟩🟩🟦", "ambiguous"],
    ["x y 3/1 3 2/2 2 3", 'Row 1 has "x"'],
  ]);
});

Deno.test("row numbers under headings are no column, with or without a corner", async () => {
  const rows = "1 1 2 3/2 1 3 2/3 2 2 3";
  await assertFinds([
    ...["A B C", "0 1 2", "c1 c2 c3", "Nr A B C"].flatMap((heading): [string, string, string][] =>
      [" ", "\t", ","].map((gap) => [`${heading}/${rows}`.replaceAll(" ", gap), A, "!numbers the rows"])
    ),
    [`A B C D/${rows}`, "1123/2132/3223"],
  ]);
  await assertRefuses([["1 1 2 3 1/2 1 3 2 1/3 2 2 3 1/4 1 1 1 2", "like row numbers"]]);
});

Deno.test("a list may have titles and headings, but a bad line in it is an error", async () => {
  const list = "2\t0110\t2/2\t0120\t2";
  await assertFinds(
    ["Hard boards 2026", "moves\tside\tcells", "2", "Results//b24c6n1000 14x14/n,board,best"]
      .map((title) => [`${title}/${list}`, "01/10", "01/20", "!line 1"]),
  );
  for (const bad of ["01234", "01x3", "RRB8", "Board: 0123401234", "0 1 1 0", "01234/01234"]) {
    assert((await piped(linesOf(`${bad}/${list}`))).errors[0]?.startsWith("1 "), bad);
    assert((await piped(linesOf(`${list}/${bad}`))).errors[0]?.startsWith("3 "), bad);
  }
});

Deno.test("a file of grids has no limit, and the page offers its first dozen", async () => {
  const grid = (n: number) =>
    Array.from({ length: 38 }, (_, y) => (n * 38 + y).toString(2).padStart(38, "0"));
  const grids = Array.from({ length: 80 }, (_, n) => grid(n));
  for (const head of ["", "38 38"]) {
    const { boards, errors } = await piped(grids.flatMap((rows) => [head, ...rows]));
    assertEquals([boards, errors], [grids.map((rows) => rows.join("/")), []]);
  }
  const { choices, notes } = previewOf(grids.slice(0, 40).map((rows) => rows.join("\n")).join("\n\n"));
  assertEquals([choices.length, notes], [12, ["Only the first 12 boards are shown."]]);
});
