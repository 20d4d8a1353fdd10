import { assert, assertEquals } from "@std/assert";
import { captures, cellsAt, replay } from "../../../engine/flood/game.ts";
import { reasonForHint } from "../../../engine/flood/hint.ts";
import { boardOf, parseBoardPath } from "../../../engine/flood/path.ts";
import { bestGame } from "../../support/flood.ts";

Deno.test("every reason for a hint can be checked on the board", () => {
  const kinds = new Set<string>();
  for (let seed = 0; seed < 30; seed++) {
    const path = `/level/8/${seed}`, board = boardOf(parseBoardPath(path)), { moves } = bestGame(path);
    for (let step = 0; step < moves.length; step++) {
      const [before, after] = [step, step + 1].map((end) => replay(board, moves.slice(0, end)));
      const reason = reasonForHint(board, before, moves.slice(step)), color = Number(moves[step]);
      kinds.add(reason.kind);
      assertEquals(reason.kind === "wins", after.size === board.cells.length);
      if (reason.kind === "clears") {
        assert([...cellsAt(board, after)].every((cell, i) => after.captured[i] || +cell !== color));
      } else if (reason.kind === "most") {
        assertEquals(reason.cells, after.size - before.size);
        for (let other = 0; other < board.colors; other++) {
          assert(other === color || captures(board, before, other).length < reason.cells);
        }
      } else if (reason.kind === "prepares") {
        assertEquals(captures(board, after, reason.next).length, reason.cells);
      } else if (reason.kind === "shortest") assertEquals(step + reason.moves, moves.length);
    }
  }
  assertEquals(kinds.size, 5);
});
