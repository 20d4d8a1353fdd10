import { assertEquals, assertThrows } from "@std/assert";
import { InputError } from "../../../engine/errors.ts";
import { findBoards, parseBoard } from "../../../engine/flood/formats/parse.ts";
import { boardOf, makeBoardPath, parseBoardPath } from "../../../engine/flood/path.ts";

function read(text: string): string {
  try {
    return makeBoardPath({ kind: "board", board: parseBoard(text).board }).slice("/board/".length);
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

/** Lists every text that is read wrongly, not just the first. */
function assertReads(cases: [text: string, expected: string][]): void {
  const wrong = cases.filter(([text, expected]) => !read(text).startsWith(expected));
  assertEquals(wrong.map(([text]) => [text, read(text)]), []);
}

function assertAllRead(expected: string, texts: string[]): void {
  assertEquals(texts.filter((text) => read(text) !== expected).map((text) => [text, read(text)]), []);
}

const GRID = "4x3-5-tl/123434122113";

Deno.test("a grid is the same board in every notation and with every separator", () => {
  assertAllRead(GRID, [
    "1234\n3412\n2113",
    "1 2 3 4\n3 4 1 2\n2 1 1 3",
    "1\t2\t3\t4\n3\t4\t1\t2\n2\t1\t1\t3",
    "1;2;3;4;\n3;4;1;2;\n2;1;1;3;",
    "RGBY\nBYRG\nGRRB",
    "r, g, b, y\nB, Y, R, G\ng, r, r, b",
    "Red Green Blue Yellow\nBLUE YELLOW RED GREEN\ngreen red red blue",
    "\u001b[1;31m1\u001b[0m234\n3412\n2113",
    "redgreenblueyellow\nblueyellowredgreen\ngreenredredblue",
    "🟥🟩🟦🟨\n🟦🟨🟥🟩\n🟩🟥🟥🟦",
    "🔴 🟢 🔵 🟡\n🔵 🟡 🔴 🟢\n🟢 🔴 🔴 🔵",
    "❤️💚💙💛\n💙💛❤️💚\n💚❤❤💙",
    "1234\n3412\n2113".replace(/\d/g, (n) => `:large_${["", "red", "green", "blue", "yellow"][+n]}_square:`),
    "１２３４\n３４１２\n２１１３",
    "1️⃣2️⃣3️⃣4️⃣\n3️⃣4️⃣1️⃣2️⃣\n2️⃣1️⃣1️⃣3️⃣",
    "1.0,2.0,3.0,4.0\n3.0,4.0,1.0,2.0\n2.0,1.0,1.0,3.0",
    "1,0;2,0;3,0;4,0\n3,0;4,0;1,0;2,0\n2,0;1,0;1,0;3,0",
    "[[1,2,3,4],[3,4,1,2],[2,1,1,3]]",
    "[[1 2 3 4]\n [3 4 1 2]\n [2 1 1 3]]",
    '["1234", "3412", "2113"]',
    "1 2 3 4; 3 4 1 2; 2 1 1 3",
    "1234/3412/2113",
    "1234\n3412\n2113".replace(/\d/g, "$&.000000000000000000e+00 "),
    "**1**,2,3,4\n3,4,1,2\n2,1,1,3",
    "1234 3412 2113",
  ]);
});

Deno.test("how a grid was saved or pasted makes no difference", () => {
  assertAllRead(GRID, [
    "\ufeff1234\r\n3412\r\n2113\r\n",
    "1234\r3412\r2113",
    '"1","2","3","4"\n"3","4","1","2"\n"2","1","1","3"',
    "“1”,“2”,“3”,“4”\n“3”,“4”,“1”,“2”\n“2”,“1”,“1”,“3”",
    '\n\n1,2,3,4\n,,,\n3,4,1,2\n"","","",""\n2,1,1,3\n,,,\n',
    ",,,,,\n,1,2,3,4,\n,3,4,1,2,\n,2,1,1,3,",
    "  1234 \n34 12\u00a0\n\t21\u200b13",
    "1  2 3 4\n3 4\t1 2 \n 2 1 1 3",
    "1 , 2,3 ,4\n3,4, 1,2\n2,1,1,3",
    "sep=;\n1;2;3;4\n3;4;1;2\n2;1;1;3",
    "```text\n1234\n3412\n2113\n```",
    "> 1234\n> 3412\n> 2113",
    "+---+---+---+---+\n| 1 | 2 | 3 | 4 |\n| 3 | 4 | 1 | 2 |\n| 2 | 1 | 1 | 3 |\n+---+---+---+---+",
  ]);
});

Deno.test("titles make no difference, above a grid in any notation", () => {
  const titles = [
    ...["My puzzle", "Board", "Grid", "test", "Puzzle 7", "Level 12", "Day 1234", "Puzzle #3 (hard!)", "4x3"],
    ...["2026-12-25", "Saved 12:30", "4x3: 4 colors", "Red alert", "Flood,,,", "Größe: klein", "🎉 Flood 🎉"],
    ...["Flood-It 14x14, 6 colors", "パズル", "Sunday's board\nby Ann", "c1,c2,c3,c4", "Board 4x3:", "#12"],
  ];
  const grids = [
    "1234\n3412\n2113",
    "1,2,3,4\n3,4,1,2\n2,1,1,3",
    "RGBY\nBYRG\nGRRB",
    "r g b y\nb y r g\ng r r b",
    "red,green,blue,yellow\nblue,yellow,red,green\ngreen,red,red,blue",
    "🟥🟩🟦🟨\n🟦🟨🟥🟩\n🟩🟥🟥🟦",
  ];
  assertAllRead(GRID, titles.flatMap((title) => grids.map((grid) => `${title}\n${grid}`)));
});

Deno.test("column headings and row numbers are left out", () => {
  assertAllRead(GRID, [
    "A,B,C,D\n1,2,3,4\n3,4,1,2\n2,1,1,3",
    "A,B,C,D\nr,g,b,y\nb,y,r,g\ng,r,r,b",
    "1,2,3,4\nr,g,b,y\nb,y,r,g\ng,r,r,b",
    ",A,B,C,D\n1,1,2,3,4\n2,3,4,1,2\n3,2,1,1,3",
    ",0,1,2,3\n0,1,2,3,4\n1,3,4,1,2\n2,2,1,1,3",
    ",c1,c2,c3,c4\n0,1,2,3,4\n1,3,4,1,2\n2,2,1,1,3",
    "row,a,b,c,d\n1,1,2,3,4\n2,3,4,1,2\n3,2,1,1,3",
    "1: 1234\n2: 3412\n3: 2113",
    "1 rgby\n2 byrg\n3 grrb",
    "| A | B | C | D |\n|:-:|---|---|---|\n| 1 | 2 | 3 | 4 |\n| 3 | 4 | 1 | 2 |\n| 2 | 1 | 1 | 3 |",
    "| R | G | B | Y |\n|---|---|---|---|\n| B | Y | R | G |\n| G | R | R | B |",
  ]);
  assertReads([
    ["|1|2|3|\n|-|-|-|\n|0|1|0|\n|1|1|0|\n|0|0|1|", "3x3-2-tl/010110001"],
    ["1,2,3,4\n0,1,0,2\n1,1,0,2\n0,0,1,1\n2,2,1,0", "Line 1 can be read in two ways"],
  ]);
});

Deno.test("a first row or column that only looks like a heading is kept", () => {
  assertReads([
    ["0,1,2\n1,2,0\n2,0,1", "3x3-3-tl/012120201"],
    ["abc\ndef\ndef", "3x3-6-tl/012345345"],
    ["14x14\n0110\n1001", "4x2-2-tl/01101001"],
    ["0123\n1230\n2301\n3012", "4x4-4-tl/0123123023013012"],
    ["0110\n1001", "4x2-2-tl/01101001"],
  ]);
});

Deno.test("different symbols never share a color", () => {
  assertReads([
    ["KB\nBK", "2x2-4-tl/0330"],
    ["black blue\nlight blue navy", "2x2-6-tl/0351"],
    ["purple violet\ngrey gray", "2x2-8-tl/7100"],
    ["🟧🟫\n⬛️⬜", "2x2-10-tl/6109"],
    ["XO\nOX", "2x2-2-tl/1001"],
  ]);
});

Deno.test("a damaged grid is refused by row and cause, never trimmed into another board", () => {
  assertReads([
    ["0123\n012\n0123", "Row 2 has 3 cells, but row 1 has 4."],
    ["012\n0123\n0123", "Row 1 has 3 cells, but row 2 has 4."],
    ["rgb\nrgby\nrgby", "Row 1 has 3 cells"],
    ["Title\n\n0123\n3210\n01234", "Row 3 (line 5) has 5 cells"],
    ["01x3\n0123\n3210", 'Row 1 has "x"'],
    ["O123\n0123\n3210", 'Row 1 has "o"'],
    ["0x3\n0123\n3210", 'Row 1 has "x"'],
    ["rg8y\nrgby\nybgr", 'Row 1 has "8"'],
    ["a,b,3\nb,a,c\nc,c,a", 'Row 1 has "3"'],
    ["red,gren,blue\nred,red,blue\nblue,red,red", 'Row 1 has "gren"'],
    ["red,gren\nred,red\nblue,red", 'Row 1 has "gren"'],
    ["🟥🍎🟦\n🟥🟩🟦\n🟥🟩🟦", 'Row 1 has "🍎"'],
    ["0,,1,2\n0,1,,2", "Row 1 has an empty cell in column 2."],
    [",1,2\n0,1,", "Row 1 has an empty cell in column 1."],
    ["0\t\t1\t2\n0\t1\t\t2", "Row 1 has an empty cell in column 2."],
    ["1 10\n11 2", 'Row 2 has "11"'],
    ["10,11,12\n0,1,2\n2,1,0", 'Row 1 has "10"'],
    ["??,??\n??,??", 'The cells are all "?". If they were emoji'],
    ["abcd\nefgh\nijkl", 'Row 3 has "k", one color too many: a board has at most 10 colors.'],
    [`${"01".repeat(20)}0\n`.repeat(3), "Row 1 has 41 cells, but a board is 2 to 40 cells wide."],
    ["01\n".repeat(41), "Row 41 is one too many"],
    ["0\n1\n0\n1", '"0" is not a board'],
    ["0".repeat(1680) + "1", "There are 1681 cells, but the limit is 40x40."],
    ["0123401234", "One line of 10 cells is not a square board"],
    ["11\n11", "The board is all one color"],
    ["not a board", '"not a board" is not a board'],
    ["hello\nworld", '"hello" is not a board'],
    [" \n,,,\n", "There is no board here"],
    ["0".repeat(100_001), "A board's text has at most 100,000 characters."],
  ]);
});

Deno.test("a square board on one line, bare or in a benchmark's table", () => {
  assertAllRead("4x4-6-tl/4133142523425153", [
    "4133142523425153",
    "Board one\n 4133142523425153 \n",
    "41331 42523425153",
    [..."4133142523425153"].join(","),
    "4\t4133142523425153\t8",
    'side,cells,moves\r\n4,"4133142523425153",8\r\n',
    "4 4133142523425153 8",
  ]);
  assertReads([
    ["5\t4133142523425153\t8", "A 5x5 board has 25 cells, not 16."],
    ["4\t4.13314E+15\t8", "A spreadsheet has rounded the cells"],
    ["2\t0110\t2\n2\t0120\t2", "The text holds more than one board, from lines 1, 2."],
    [`0 ${"1".repeat(48)}`, "7x7-2-tl/01111"],
    ["01010\n2 0110", "5x2-3-tl/0101020110"],
  ]);
});

Deno.test("Tatham IDs", () => {
  assertAllRead("3x2-4-tl-p5/012301", [
    "3x2:012301,5",
    "3X2C4M5:012301,5",
    ' "3x2: 012301, 5" ',
    "3x2:012\n301,5",
    "Try 3x2:01\n23\n01,5",
    "Try 3x2:012301,5. It took me 6!",
    "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/flood.html#3x2:012301,5",
    "<https://example.org:8080/flood.html#3x2%3A012301%2c5>",
    "https://example.org/?u=flood.html%25233x2%253A012301%252C5&x=1",
    "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :5:Flood\nCPARAMS :7:3x2c4m5\n" +
    "SEED    :3:123\nDESC    :8:012301,5\nMOVE    :2:M1\n",
  ]);
  assertReads([
    ["3x2c6m5:012301,5", "3x2-6-tl-p5/012301"],
    ["2:0110,3", "2x2-2-tl-p3/0110"],
    ["3x2:012301", "3x2-4-tl/012301"],
    ["3x2:01230,5", "A 3x2 board has 6 cells, not 5."],
    ["3x2c3:012301,5", 'Row 2 has "3"'],
    ["3x2:012301,0", "Par runs from 1"],
    ["3x2:012301,five", "The move limit"],
    ["41x2:01,5", "Sides run from 2 to 40"],
    ["2x2:0110,3\n2x2:0120,3", "The text holds more than one board, from lines 1, 2."],
  ]);
  for (const seed of ["12x12c6m5#12345", "12x12#abc", "https://example.org/flood.html#12x12c6m5%23123"]) {
    assertThrows(() => parseBoard(seed), InputError, "Game > Specific");
  }
});

Deno.test("ColorFill IDs", () => {
  const starts = { "-1": "tl", "-2": "tr", "-3": "bl", "-4": "br", "-5": "c", "1": "s1" };
  assertReads([
    ...Object.entries(starts).map(([start, name]): [string, string] => [
      `;ColorFill;3;2;4;${start};123412;1;12;`,
      `3x2-4-${name}/012301`,
    ]),
    ["colorfill; 3; 2; 6; -1; 123 412;0;1", "3x2-6-tl/012301"],
    [";ColorFill;3;2;6;-1;123\n412;0;1", "3x2-6-tl/012301"],
    [";ColorFill;3;2;4;-1;123012;0;1;", 'Row 2 has "0"'],
    [";ColorFill;3;2;4;-6;123412;0;1;", "A ColorFill start is -1 to -5"],
    [";ColorFill;3;2;4;6;123412;0;1;", "The start, cell 6, is outside"],
    [";ColorFill;3;2;", "The count of colors of a ColorFill ID"],
  ]);
});

Deno.test("our own links", () => {
  for (
    const path of ["/level/7/otter", "/play/9x5-6-bl/otter", "/daily/2026-01-02", "/board/2x2-3-c-p4/0120"]
  ) {
    for (
      const text of [path, `Beat 17 moves: https://example.org${path}?beat=17`, `(${path.toUpperCase()}).`]
    ) {
      assertEquals(parseBoard(text).board, boardOf(parseBoardPath(path)), text);
    }
  }
  assertReads([["/level/99/otter", "Levels run from 4 to 24"]]);
});

Deno.test("words of equal length on one line are no grid", () => {
  for (const text of ["hello world", "good luck", "hello/there", "nice, game"]) {
    assertEquals(findBoards(text).boards, [], text);
  }
});
