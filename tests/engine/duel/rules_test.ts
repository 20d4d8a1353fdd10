import { assert, assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { CELLS, checkCells, seededCells } from "../../../engine/duel/board.ts";
import {
  captures,
  cellsAt,
  isOver,
  legalMoves,
  play,
  positionsOf,
  replay,
  startPosition,
  winnerOf,
} from "../../../engine/duel/game.ts";
import { InputError } from "../../../engine/errors.ts";
import { latePosition } from "./support.ts";

/** Seat 0 starts with color 0, and seat 1 with color 1. */
const BOARD = ["45454541", "54545454", "45454545", "54545454", "45454545", "24545454", "02454545"].join("");

Deno.test("a seed's board is frozen, whatever its case", () => {
  assertEquals(seededCells("otter"), "24253210121250424030430305232420530231010420151441410432");
  assertEquals(seededCells("OtTer"), seededCells("otter"));
  assertEquals(seededCells("17"), "35213525103524034341325421532123323253525405024323513432");
  assertEquals(assertThrows(() => seededCells("no seed"), InputError).code, "bad_seed");
});

Deno.test("every seed gives a legal board", () => {
  fc.assert(fc.property(fc.nat(), (seed) => void checkCells(seededCells(String(seed)))), { seed: 1 });
});

Deno.test("a bad board or move is refused with its cause", () => {
  const cases = [
    [BOARD.slice(1), "", "bad_cells", "56 cells, not 55"],
    [`6${BOARD.slice(1)}`, "", "bad_cells", 'Row 1, column 1 is "6"'],
    [`5${BOARD.slice(1)}`, "", "bad_cells", "Row 1, column 2 has the color of a cell beside it"],
    [BOARD.replace("1", "0"), "", "bad_cells", "starting cells have the same color"],
    [BOARD, "0", "illegal_move", "Move 1 is color 0, which seat 0 has"],
    [BOARD, "22", "illegal_move", "Move 2 is color 2, which seat 0 has"],
    [BOARD, "1", "illegal_move", "which seat 1 has"],
    [BOARD, "26", "illegal_move", 'Move 2 is "6"'],
    [BOARD, "2 ", "illegal_move", 'Move 2 is " "'],
    [BOARD, "30132", "moves_after_end", "ended at move 4"],
  ];
  for (const [cells, moves, code, message] of cases) {
    assertEquals(assertThrows(() => replay(cells, moves), InputError, message).code, code);
  }
  for (const color of [-1, 2.5, NaN]) {
    assertThrows(() => play(startPosition(BOARD), color), InputError, "0 to 5");
  }
});

Deno.test("a move recolors its seat's cells and captures those beside them", () => {
  const start = startPosition(BOARD), next = play(start, 2);
  assertEquals(legalMoves(start), [2, 3, 4, 5]);
  assertEquals(captures(start, 2), [40, 49]);
  assertEquals([next.scores, next.colors, next.turn], [[3, 1], [2, 1], 1]);
  assertEquals(cellsAt(next), BOARD.replace("0", "2"));
  assertEquals(start, startPosition(BOARD));
});

Deno.test("cells that the rival can no longer reach are captured too", () => {
  // Seat 0 climbs the second column, and then turns left, which shuts in the cell above its start.
  const cells = ["45454541", "54545454", "45454545", "54545454", "23454545", "50545454", "02454545"].join("");
  const position = replay(cells, "230130");
  assertEquals(captures(position, 2), [32, 40]);
});

Deno.test("four empty moves in a row end the game, and a capture starts the count again", () => {
  const drawn = replay(BOARD, "3013");
  assertEquals([isOver(drawn), winnerOf(drawn), legalMoves(drawn)], [true, null, []]);
  assertEquals(winnerOf(replay(BOARD, "2301")), null);
  assertEquals(winnerOf(replay(BOARD, "23012")), 0);
  assertEquals(replay(BOARD, "302").emptyMoves, 0);
});

Deno.test("in any game the scores count the cells, and no cell changes hands", () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const { cells, moves } = latePosition(seed, 0), positions = positionsOf(cells, moves);
      const end = positions.at(-1)!;
      assertEquals(end.scores[0] + end.scores[1], CELLS);
      for (const { owners, scores } of positions) {
        assertEquals([0, 1].map((seat) => owners.filter((owner) => owner === seat).length), [...scores]);
        assert(owners.every((owner, cell) => owner === null || owner === end.owners[cell]));
      }
    }),
    { seed: 2, numRuns: 20 },
  );
});
