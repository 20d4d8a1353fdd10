import { assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { type Board, seededBoard } from "../../../engine/flood/board.ts";
import { play, type Position, startPosition } from "../../../engine/flood/game.ts";
import { lookAheadLine } from "../../../engine/flood/look-ahead.ts";
import { anyBoard } from "../solver/support.ts";

/** Look-ahead word for word, on the rules themselves. */
function byDefinition(board: Board, depth: number): string {
  const area = board.cells.length;
  function* sequences(from: Position, moves: string): Generator<{ moves: string; size: number }> {
    if (moves.length === depth || from.size === area) return yield { moves, size: from.size };
    for (let color = 0; color < board.colors; color++) {
      const next = play(board, from, color);
      if (next.size > from.size) yield* sequences(next, moves + color);
    }
  }
  let line = "";
  for (let position = startPosition(board); position.size < area; line += position.color) {
    const [best] = [...sequences(position, "")].sort((a, b) =>
      b.size - a.size || a.moves.length - b.moves.length
    );
    position = play(board, position, Number(best.moves[0]));
  }
  return line;
}

Deno.test("look-ahead plays as it is defined", () => {
  fc.assert(
    fc.property(anyBoard(7, 5), fc.integer({ min: 1, max: 4 }), (board, depth) => {
      assertEquals(lookAheadLine(board, depth), byDefinition(board, depth));
    }),
    { seed: 13, numRuns: 150 },
  );
  const widest = seededBoard({ width: 32, height: 4, colors: 3, start: 31 }, "otter", null);
  assertEquals(lookAheadLine(widest, 2), byDefinition(widest, 2));
});
