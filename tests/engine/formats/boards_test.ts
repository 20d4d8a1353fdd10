import { assert, assertEquals, assertRejects } from "@std/assert";
import { problemOf, remarksOn } from "../../../components/flood/import/words.ts";
import { InputError } from "../../../engine/errors.ts";
import { findBoards } from "../../../engine/flood/formats/parse.ts";
import { previewOf } from "../../../engine/flood/formats/preview.ts";
import { readGrid, readList } from "../../../engine/flood/formats/stream.ts";
import { startSpeaking } from "../../../server/site/language.ts";
import { describeNote } from "../../../tasks/solve/words.ts";

startSpeaking();

/** In these texts a `/` between two rows is a line break. */
const linesOf = (text: string) => text.split(/\/(?!\d+\/27|27)/);

function short({ board: { width, start, cells } }): string {
  return cells.match(RegExp(`.{${width}}`, "g"))!.join("/") + (start ? `@${start}` : "");
}

async function piped(lines: string[], read = readList) {
  const entries = await Array.fromAsync(read(ReadableStream.from([lines])));
  return {
    boards: entries.flatMap((entry) => "reading" in entry ? [short(entry.reading)] : []),
    errors: entries.flatMap((entry) =>
      "error" in entry ? [`${entry.line ?? ""} ${entry.error.message}`] : []
    ),
    notes: entries.flatMap((entry) => entry.note ?? entry.reading?.notes ?? []).map(describeNote),
    doubts: entries.flatMap((entry) => entry.doubt ?? []),
    parted: entries.at(-1).parted,
  };
}

/** Each text gives these boards, pasted or piped. The last may be `!` and the words of a note instead. */
async function assertFinds(cases: [text: string, ...boards: string[]][]) {
  const wrong = [];
  for (const [text, ...expected] of cases) {
    const note = expected.at(-1)![0] === "!" ? expected.pop()!.slice(1) : "";
    const preview = previewOf(linesOf(text).join("\n"));
    const pasted = {
      boards: preview.choices.filter(({ source }) => source.kind !== "joined").map(short),
      errors: [...preview.errors, ...preview.doubts],
      notes: preview.choices.flatMap((choice) => remarksOn(preview, choice)),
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
    const pasted = problemOf(previewOf(linesOf(text).join("\n"))), { errors } = await piped(linesOf(text));
    if (!pasted?.includes(cause) || !`${errors}`.includes(cause)) wrong.push([text, pasted, errors]);
  }
  assertEquals(wrong, []);
}

/** Each text is in doubt at one line, pasted or piped, and the page offers these readings. */
async function assertAsks(cases: [text: string, doubt: string, ...boards: string[]][]) {
  for (const [text, doubt, ...boards] of cases) {
    const preview = previewOf(linesOf(text).join("\n")), stream = await piped(linesOf(text));
    assertEquals([preview.choices.map(short), stream.boards], [boards, []], text);
    for (const { doubts } of [preview, stream]) {
      assertEquals(doubts.map(({ kind, line }) => `${kind} ${line}`), [doubt], text);
    }
  }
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
    ["123//132//223", A, "!line 3"],
    ["123/132//223", A, "!line 4"],
    ["A,B,C//1,2,3/1,3,2/2,2,3", A, "!line 1"],
  ]);
  await assertFinds([[`${A}//123`, A, "!line 5"]]);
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
    [`7 7/${"12".repeat(24)}1`, "12".repeat(25).match(/.{7}/g)!.join("/"), "!for the size"],
    ["2 3 10/1 2 10 9 10 1/4", "120/901"],
    ["3 3 10/1 2 3 2 3 4 3 4 10/10", "123/234/340"],
    ["3 3 5/1 2 3 2 3 4 3 4 5/5/2 2 2/1 2 2 1/2", flat, "12/21"],
    [`7 7 2/${"1 2 ".repeat(24)}1/12`, "12".repeat(25).match(/.{7}/g)!.join("/"), "!line 3"],
    [`2/3/${A}/4/${FOUR}`, A, FOUR],
    ["2/0 1/1 0/3/0 1 2/1 1 2/2 2 1/0", "01/10", "012/112/221", "!line 8"],
    ["2 3 3/1 2 3/3 2 1", "233/123/321"],
  ]);
  await assertRefuses([
    ["5 5/12345/12345/54321", '"5 5" looks like a size'],
    ["3 3 5/1 2 3 2 3 4 3 4", '"3 3 5" looks like a size'],
  ]);
  await assertAsks([
    ["3 3 3/1 2 3/1 3 2/2 2 3", "size 1", `333/${A}`, A],
    ["3 3 3/1 2 3/1 3 2/2 2 3/3 3 3/1 2 3/2 3 1/3 1 2", "size 1", `333/${A}/333/${B}`, A],
    ["2 2/1 2/2 1", "size 1", "22/12/21", "12/21"],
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
    ["R[G]B/GBR/BRG", `${B}@1`],
    ["1232[3]1312", `${B}@4`],
    ["[1][2][3]/[2][3][1]/[3][1][2]", B],
    ["[1] 1 2 3/[2] 2 3 1/[3] 3 1 2", B],
  ]);
  await assertRefuses([["1[2]3/2[3]1/312", "Line 2 has a second cell in brackets"]]);
});

Deno.test("a first row keeps its cells after a label, and a faulty one is no title", async () => {
  await assertFinds([
    ["[3/1/27, 9:15] Name: 🟥🟩🟦/🟥🟦🟩/🟩🟩🟦", A, '!"[3/1/27, 9:15] Name:"'],
    ["9:15 - Ann B: 🟥🟩🟦/9:15 - Ann B: 🟥🟦🟩/9:16 - Ann B: 🟩🟩🟦", A],
    ["[09:15] 123/132/223", A],
    ["Board: 1234/2341/3412/4123", FOUR, '!"Board:"'],
    ["Board:rgb/rbg/ggb", A],
    ["Row 1: 1 2 3/Row 2: 1 3 2/Row 3: 2 2 3", A],
    ["Row 1: 1,0,1,1,4,2/Row 2: 2,0,3,3,0,4", "101142/203304"],
    ["3x3: 1,2,3/1,3,2/2,2,3", A, '!"3x3:"'],
    [`Flood 2026/${A}`, A, "!line 1"],
    [`Go 2026/${A}`, A, "!line 1"],
  ]);
  await assertRefuses([
    ["Name: 🟥🟩🟦🟦/🟥🟦🟩/🟩🟩🟦", "Row 1 has 4 cells"],
    ["mauve,tan,blue/red,blue,green/green,green,blue", 'Row 1 has "mauve"'],
    ["🍎🍏🟦/🟥🟦🟩/🟩🟩🟦", 'Row 1 has "🍎"'],
    ["🍎🍏🍎/🟥🟦🟩/🟩🟩🟦", 'Row 1 has "🍎"'],
    ["x,x,x/o,o,x/o,*,o", 'Row 3 has "*"'],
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
  await assertAsks([
    [
      "1 1 2 3 1/2 1 3 2 1/3 2 2 3 1/4 1 1 1 2",
      "numbers 1",
      "11231/21321/32231/41112",
      "1231/1321/2231/1112",
    ],
  ]);
});

Deno.test("a list may have titles and headings, but a bad line in it is an error", async () => {
  const list = "2\t0110\t2/2\t0120\t2";
  await assertFinds(
    ["Hard boards 2026", "moves\tside\tcells", "2", "Results//b24c6n1000 14x14/n,board,best"]
      .map((title) => [`${title}/${list}`, "01/10", "01/20", "!line 1"]),
  );
  for (
    const bad of ["01234", "01x3", "RRB8", "NaN\t4133142523425153\t8", "Board: 0123401234", "01234/01234"]
  ) {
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
  const preview = previewOf(grids.slice(0, 40).map((rows) => rows.join("\n")).join("\n\n"));
  assertEquals([preview.choices.length, remarksOn(preview)], [12, ["Only the first 12 boards are shown."]]);
});

Deno.test("a chat's fence, name and chatter take nothing from a grid", async () => {
  const five = "01230/12301/23012/30123/01231", emoji = "🟥🟩🟦/🟩🟦🟥/🟦🟥🟩";
  await assertFinds([
    ["```" + five, five],
    ["```" + five + "```", five],
    ["```RGB/GBR/BRG/```", B],
    ["```text/rgb/gbr/brg/```", B],
    [`${emoji}/can you do it in 4?`, B, '!line 4: "can you do it in 4?"'],
    [`ann_b: ${emoji}`, B, '!"ann_b:"'],
    [`[9:15] +1 555 0100: ${emoji}`, B, '!"[9:15] +1 555 0100:"'],
    ["RGB/GBR/BRG/thx", B, "!line 4"],
    ["132/🟥🟦🟩/🟩🟩🟦", "132/223", "!line 1"],
  ]);
});

Deno.test("a line with two readings is a question, with a board for each answer", async () => {
  await assertAsks([
    [
      "1,2,3,4/1,2,3,1/2,4,1,3/3,1,4,2/4,3,2,1",
      "headings 1",
      "1234/1231/2413/3142/4321",
      "1231/2413/3142/4321",
    ],
    ["Bob/RGB/GBR/BRO", "title 1", "363/123/231/316", "123/231/316"],
    ["RGB/GBR/BRO/Bob", "title 4", "123/231/316/363", "123/231/316"],
    ["zzz/xox/oxo", "title 1", "222/101/010", "101/010"],
    ["try this RGBY/GBYR/BYRG/YRGB", "title 1", FOUR, "2341/3412/4123"],
    ["try this 🟥🟩🟦/🟥🟦🟩/🟩🟩🟦", "title 1", A, "132/223"],
    ["🟥🟩🟦/🟥🟦🟩/🟩🟩🟦 good luck", "title 3", A, "123/132"],
    ["Board 123/132/223", "title 1", A, "132/223"],
    ["1,2,3,,1,2,3/1,3,2,,2,3,1/2,2,3,,3,1,2", "side-by-side 1", "123123/132231/223312", A, B],
  ]);
});

Deno.test("the size or the headings of a wide board are no board of their own", async () => {
  for (const side of [12, 16, 29]) {
    const rows = Array(side).fill("01".repeat(20).slice(0, side)), grid = rows.join("/");
    const spaced = rows.map((row) => [...row].join(" ")).join("/");
    await assertFinds([
      [`${side} ${side}/${grid}`, grid, "!for the size"],
      [`${rows.map((_, x) => x + 1).join(" ")}/${spaced}`, grid, "!line 1"],
    ]);
  }
});

Deno.test("what was left out comes back as facts", () => {
  const { boards, notes } = findBoards("My board\nAnn: 012\n120\n201\nHave fun");
  assertEquals(boards[0].notes, [{ kind: "label", line: 2, text: "Ann:" }]);
  assertEquals(notes, [
    { kind: "left-out", line: 1, text: "My board" },
    { kind: "left-out", line: 5, text: "Have fun" },
  ]);
});

Deno.test("boards that would also make one grid are counted", async () => {
  const parted = async (text: string) => (await piped(linesOf(text))).parted;
  assertEquals(await parted("01230/12301//23012/30123"), 2);
  assertEquals(await parted("0011/0012/2233"), 3);
  assertEquals(await parted("4133142523425153/1353232545043154"), undefined);
  assertEquals(await parted(`${A}//12/21`), undefined);
});

Deno.test("lines without a board are refused before the rest of them is read", async () => {
  for (const line of ["1", "12", "012", "some words"]) {
    let read = 0;
    const endless = async function* () {
      while (++read < 10_000) yield [line];
    };
    await assertRejects(() => Array.fromAsync(readList(endless())), InputError, "Gave up");
    assert(read < 1000, line);
  }
});
