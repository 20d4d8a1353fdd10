import { assert, assertEquals } from "@std/assert";
import { outcomeOf, replay } from "../../../engine/flood/game.ts";
import { boardOf, parseBoardPath } from "../../../engine/flood/path.ts";
import { advise } from "../../../engine/flood/solver/advice.ts";
import { Coach } from "../../../engine/flood/solver/coach.ts";
import { solve } from "../../../engine/flood/solver/solve.ts";
import { seededRandom } from "../../../engine/random.ts";

Deno.test("advice is a color that leads to a win, or the last step from which one is left", () => {
  const random = seededRandom("advice"), seen = new Set<string>();
  for (let seed = 0; seed < 40; seed++) {
    const board = boardOf(parseBoardPath(`/level/6/s${seed}`)), coach = new Coach(board);
    let moves = Array.from({ length: 1 + random(7) }, () => random(6)).join("");
    const canWin = (step: number) =>
      step + solve(board, { effort: "exact", after: moves.slice(0, step) }).moves.length <= board.par!;
    const { deadEnd } = advise(coach, board.par, moves);
    seen.add(deadEnd ? "dead" : "alive");
    if (deadEnd) {
      const back = deadEnd.back ?? -1;
      assert(deadEnd.proven && back < moves.length && !canWin(back + 1) && (back < 0 || canWin(back)));
      continue;
    }
    while (!outcomeOf(board, replay(board, moves))) moves += advise(coach, board.par, moves).color;
    assertEquals(outcomeOf(board, replay(board, moves)), "won");
  }
  assertEquals(seen.size, 2);
});

Deno.test("a board that cannot be won has no step to go back to", () => {
  const board = boardOf(parseBoardPath("/level/4/s9"));
  assertEquals(advise(new Coach(board), board.par, "1"), { deadEnd: { proven: true, back: undefined } });
});
