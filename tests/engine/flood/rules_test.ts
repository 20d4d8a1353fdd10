import { assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { InputError } from "../../../engine/errors.ts";
import { type Board, seededBoard } from "../../../engine/flood/board.ts";
import { cellsAt, gainsOf, outcomeOf, play, replay, startPosition } from "../../../engine/flood/game.ts";
import {
  historyOf,
  playedMoves,
  positionCache,
  withCursor,
  withMove,
} from "../../../engine/flood/history.ts";
import { LEVELS, lowestOpenLevel, starsFor } from "../../../engine/flood/ladder.ts";

const SEEDED = { seed: 7, numRuns: 200 };
const side = fc.integer({ min: 2, max: 9 });
const boards = fc.tuple(side, side, fc.integer({ min: 2, max: 10 }), fc.nat(), fc.string())
  .map(([width, height, colors, start, key]) =>
    seededBoard({ width, height, colors, start: start % (width * height) }, key, null)
  );
const picks = fc.array(fc.nat(9), { maxLength: 40, size: "max" });

/** The paint bucket: recolors the patch at the start, and knows nothing of captured cells. */
function paint({ width, height, start }: Board, cells: string, color: string): string {
  const grid = [...cells], old = cells[start];
  const fill = (x: number, y: number) => {
    if (x < 0 || y < 0 || x >= width || y >= height || grid[y * width + x] !== old) return;
    grid[y * width + x] = color;
    fill(x - 1, y), fill(x + 1, y), fill(x, y - 1), fill(x, y + 1);
  };
  if (old !== color) fill(start % width, Math.floor(start / width));
  return grid.join("");
}

Deno.test("the engine agrees with a naive flood fill", async () => {
  await fc.assert(
    fc.property(boards, picks, (board, picks) => {
      let position = startPosition(board), cells = board.cells;
      for (const [i, pick] of picks.entries()) {
        const promised = position.size + gainsOf(board, position)[pick % board.colors];
        position = play(board, position, pick % board.colors);
        assertEquals(position.size, promised);
        cells = paint(board, cells, String(pick % board.colors));
        assertEquals(cellsAt(board, position), cells);
        const patch = [...paint(board, cells, "x")].map((cell) => cell === "x" ? 1 : 0);
        assertEquals([...position.captured], patch);
        assertEquals([position.size, position.moves], [patch.filter(Boolean).length, i + 1]);
        assertEquals(outcomeOf(board, position), new Set(cells).size === 1 ? "won" : null);
      }
    }),
    SEEDED,
  );
});

const SMALL: Board = { width: 2, height: 2, colors: 4, start: 0, cells: "0112", par: 3 };

Deno.test("the outcome is right at par - 1, par and par + 1", () => {
  const outcome = (moves: string) => outcomeOf(SMALL, replay(SMALL, moves));
  assertEquals(["", "12", "31", "312", "012", "331"].map(outcome), [null, "won", null, "won", "won", "lost"]);
  assertThrows(() => replay(SMALL, "3312"), InputError, "lost at move 3");
  assertThrows(() => replay(SMALL, "120"), InputError, "won at move 2");
});

Deno.test("bad moves are named", () => {
  assertThrows(() => replay(SMALL, "14"), InputError, 'Move 2 is "4"');
  assertThrows(() => replay(SMALL, "😀"), InputError, "Move 1");
  assertThrows(() => replay({ ...SMALL, par: null }, "0".repeat(2001)), InputError, "at most 2000");
});

Deno.test("a board without a par is lost only at 2,000 moves", () => {
  const board = { ...SMALL, par: null };
  assertEquals([1999, 2000].map((n) => outcomeOf(board, replay(board, "0".repeat(n)))), [null, "lost"]);
});

Deno.test("undo keeps moves for redo until another is played", () => {
  const undone = withCursor(historyOf("123"), 1);
  assertEquals([playedMoves(undone), undone.undos], ["1", 1]);
  assertEquals(withCursor(undone, 3), { moves: "123", cursor: 3, undos: 1 });
  assertEquals(withMove(undone, 5), { moves: "15", cursor: 2, undos: 1 });
});

Deno.test("the position cache gives what playing from the start gives, in any order", async () => {
  await fc.assert(
    fc.property(boards, fc.array(fc.array(fc.nat(1), { maxLength: 6 })), (board, lines) => {
      const positionAt = positionCache(board);
      for (const line of lines) {
        let expected = startPosition(board);
        for (const color of line) if (!outcomeOf(board, expected)) expected = play(board, expected, color);
        assertEquals(positionAt(line.join("").slice(0, expected.moves)), expected);
      }
    }),
    SEEDED,
  );
});

Deno.test("stars: three at the target, two within 12% rounded up, otherwise one", () => {
  assertEquals([5, 6, 7, 8].map((moves) => starsFor(moves, 6)), [3, 3, 2, 1]);
  assertEquals([25, 28, 29].map((moves) => starsFor(moves, 25)), [3, 2, 1]);
  assertEquals([36, 37].map((moves) => starsFor(moves, 32)), [2, 1]);
});

Deno.test("a player's level is the lowest not yet won", () => {
  assertEquals([[], [4, 5, 9], [24], LEVELS].map(lowestOpenLevel), [4, 6, 4, undefined]);
});
