import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { COLOR_NAMES } from "../../../engine/colors.ts";
import { attempt, InputError } from "../../../engine/errors.ts";
import { type Board, checkBoard, seededBoard, START_NAMES, startCell } from "../../../engine/flood/board.ts";
import { findBoards, parseBoard } from "../../../engine/flood/formats/parse.ts";
import { makeTathamId } from "../../../engine/flood/formats/tatham.ts";
import { MAX_TEXT } from "../../../engine/flood/formats/text.ts";
import { replay } from "../../../engine/flood/game.ts";

const RUNS = { seed: 4, numRuns: 300 };

const side = fc.oneof({ arbitrary: fc.integer({ min: 2, max: 9 }), weight: 5 }, {
  arbitrary: fc.integer({ min: 2, max: 40 }),
  weight: 1,
});
const boards = fc.tuple(side, side, fc.integer({ min: 2, max: 10 }), fc.nat())
  .map(([width, height, colors, seed]) => seededBoard({ width, height, colors, start: 0 }, `${seed}`, null));

/** Each notation's symbol for each digit. */
const notations = fc.constantFrom<readonly string[]>(
  [..."0123456789"],
  [..."abcdefghij"],
  [..."KRGBYCOPMW"],
  COLOR_NAMES,
  [..."⬛🟥🟩🟦🟨🟫🟧🟪🩷⬜"],
);

function rowsOf({ cells, width }: Board, symbols: readonly string[]): string[][] {
  return cells.match(RegExp(`.{${width}}`, "g"))!.map((row) => [...row].map((digit) => symbols[+digit]));
}

/** The puzzle, whatever its colors are called. */
function pattern({ width, cells }: Board): string {
  return `${width}:${[...cells].map((digit) => cells.indexOf(digit))}`;
}

Deno.test("real Tatham IDs survive a round trip", async () => {
  const ids = await Deno.readTextFile(new URL("../../fixtures/tatham-ids.txt", import.meta.url));
  for (const id of ids.trim().split("\n")) assertEquals(makeTathamId(parseBoard(id).board), id);
});

Deno.test("any board that starts top left survives a round trip as a Tatham ID", async () => {
  await fc.assert(
    fc.property(boards, fc.option(fc.integer({ min: 1, max: 1999 })), (plain, par) => {
      const board = { ...plain, par };
      const id = makeTathamId(board)!;
      assertEquals(parseBoard(id).board, board);
      assertEquals(parseBoard(`https://example.org/flood.html#${encodeURIComponent(id)}`).board, board);
    }),
    RUNS,
  );
});

Deno.test("another corner exports as a board on which the same moves capture as much", async () => {
  const corners = fc.constantFrom(...START_NAMES.slice(1, 4));
  await fc.assert(
    fc.property(boards, corners, fc.stringMatching(/^[01]{0,6}$/), (plain, corner, moves) => {
      const board = { ...plain, start: startCell(corner, plain.width, plain.height) };
      const mirror = parseBoard(makeTathamId(board)!).board;
      for (let i = 0, size = 0; i <= moves.length && size < board.cells.length; i++) {
        size = replay(board, moves.slice(0, i)).size;
        assertEquals(replay(mirror, moves.slice(0, i)).size, size);
      }
    }),
    RUNS,
  );
  assertEquals(makeTathamId({ width: 3, height: 3, colors: 2, start: 4, cells: "010101010", par: 2 }), null);
});

Deno.test("any grid reads back, however it is written", async () => {
  const styles = fc.record({
    symbols: notations,
    separator: fc.constantFrom("", " ", "\t", ",", ";", ", ", " | "),
    quote: fc.constantFrom("", '"'),
    end: fc.constantFrom("\n", "\r\n", " \n\n"),
    title: fc.constantFrom("", "\ufeff", "My puzzle\n", "Puzzle 12\n\n"),
  });
  await fc.assert(
    fc.property(boards, styles, (board, { symbols, separator, quote, end, title }) => {
      const rows = rowsOf(board, symbols).map((row) =>
        row.map((cell) => quote + cell + quote).join(separator)
      );
      const reading = attempt(() => parseBoard(title + rows.join(end)));
      const mayBeList = [16, 25, 36].includes(board.width) && board.height * 3 <= board.width;
      if (reading instanceof InputError) {
        if (reading.code === "many_boards") return assert(mayBeList);
        const [doubt] = findBoards(title + rows.join(end)).doubts;
        return assertEquals(pattern(doubt?.readings[0].board), pattern(board), reading.message);
      }
      const read = reading.board;
      assertEquals(pattern(read), pattern(board));
      if (symbols[0] === "0" || symbols[0] === "Black") assertEquals(read.cells, board.cells);
    }),
    { ...RUNS, numRuns: 500 },
  );
});

Deno.test("among any chatter, a grid is read whole or offered whole, and every other line is named", async () => {
  const chatter = fc.uniqueArray(
    fc.constantFrom("Bob", "Grid", "can you do it in 4?", "lol", "Day 12", "thanks!", "9:15", "Good game"),
    { maxLength: 4 },
  );
  const styles = fc.record({
    symbols: notations,
    separator: fc.constantFrom("", " ", ","),
    label: fc.constantFrom("", "```", "ann_b: ", "[9:15] +1 555 0100: ", "try this "),
    chatter,
    cut: fc.nat(2),
  });
  const roomy = boards.filter(({ width, height }) => width > 2 && height > 2 && width < 16);
  await fc.assert(
    fc.property(roomy, styles, (board, { symbols, separator, label, chatter, cut }) => {
      const before = chatter.slice(0, cut), after = chatter.slice(cut);
      const rows = rowsOf(board, symbols).map((row) => row.join(separator));
      // Words and a number above a square of digits are a title.
      fc.pre(!(label === "try this " && symbols[0] === "0" && board.height === board.width + 1));
      const found = findBoards([...before, label + rows.join("\n"), ...after].join("\n"));
      const readings = [...found.boards, ...found.doubts.flatMap((doubt) => doubt.readings)];
      const whole = readings.find((reading) => pattern(reading.board) === pattern(board));
      assert(whole, JSON.stringify(found));
      const named = [...found.notes, ...whole.notes].filter(({ kind }) => kind === "left-out");
      assertEquals(named.length, before.length + after.length);
    }),
    { ...RUNS, numRuns: 1000 },
  );
});

Deno.test("a grid with a cell missing or mistyped is refused", async () => {
  const roomy = boards.filter(({ width, height }) => width > 3 && height > 2);
  const damage = fc.tuple(fc.nat(1), fc.nat(), fc.constantFrom([], ["*"]));
  await fc.assert(
    fc.property(
      roomy,
      notations,
      fc.constantFrom("", " ", ","),
      damage,
      (board, symbols, gap, [y, x, put]) => {
        const rows = rowsOf(board, symbols);
        rows[y].splice(x % board.width, 1, ...put);
        assertEquals(outcome(rows.map((row) => row.join(gap)).join("\n")), "refused");
      },
    ),
    { ...RUNS, numRuns: 500 },
  );
});

/** Fails on anything but a legal board or an `InputError`. */
function outcome(text: string): "read" | "refused" {
  let board: Board;
  try {
    board = parseBoard(text).board;
  } catch (error) {
    assert(error instanceof InputError, String(error));
    return "refused";
  }
  checkBoard(board);
  return "read";
}

const PIECES = [
  ...'012 \t\n\r,;:|#%-./"[]xcrb🟥🟦\ufe0f\ud800\0',
  ...[
    "2x2",
    "3x2:",
    "0110",
    "c6m5",
    ";ColorFill;",
    "2;2;2;",
    "-5;",
    "/board/",
    "2x2-2-tl/",
    "/daily/",
    "%3A",
  ],
  ...["red", "light ", "constructor", "99999999999", "|---|\n", "SAVEFILE:1:x\n", "a,b,c\n", "0,1,2\n"],
];

Deno.test("no text makes the parser throw anything but an InputError", async () => {
  const texts = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 30, size: "max" }),
    fc.string({ unit: fc.constantFrom(..."01ab ,\n"), maxLength: 30, size: "max" }),
  );
  await fc.assert(fc.property(texts, (text) => void outcome(text)), { ...RUNS, numRuns: 1500 });
});

Deno.test("the longest and most repetitive texts come to an end", () => {
  for (
    const piece of [
      ...'0 \t\n,;%"[🟥',
      "3x2:",
      "/board/",
      "red",
      "0 ",
      "0,,",
      "1:1 ",
      "\t ",
      "a\n",
      "ﷺ",
      "99:1 ",
      "\u0301\u0316",
    ]
  ) {
    assertEquals(outcome(`1${piece.repeat((MAX_TEXT - 2) / piece.length)}?`), "refused", piece);
  }
});
