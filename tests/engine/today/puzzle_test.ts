import { assert, assertEquals } from "@std/assert";
import { addDays } from "../../../engine/flood/daily.ts";
import { lookAheadLine } from "../../../engine/flood/look-ahead.ts";
import { provenPar } from "../../../engine/flood/solver/par.ts";
import { findDayPuzzle } from "../../../engine/today/find-puzzle.ts";
import { dayOfBoard } from "../../../engine/today/puzzle.ts";
import { boardAt } from "../solver/support.ts";

const datesFromMonday = (length: number): string[] =>
  Array.from({ length }, (_, i) => addDays("2026-12-28", i));

Deno.test("a date's puzzle never changes, and its grade rises from 2 on Monday to 8 on Sunday", () => {
  const numbers = [3, 2, 1, 1, 2, 1, 1, 4, 3, 1, 7, 1, 1, 3, 2, 1, 4, 8, 2, 4, 1, 2, 1, 6, 2, 1, 2, 5];
  const dates = datesFromMonday(numbers.length);
  assertEquals(
    dates.map(findDayPuzzle),
    dates.map((date, i) => `/puzzle/${2 + i % 7}/${date}-${numbers[i]}`),
  );
});

Deno.test("a date's puzzle defeats the look-ahead that its grade promises to", () => {
  for (const [i, date] of datesFromMonday(140).entries()) {
    const board = boardAt(findDayPuzzle(date)), par = provenPar(board), grade = 2 + i % 7;
    assert(par >= 5, date);
    for (const depth of [1, 2, 3].filter((depth) => grade > 2 * depth)) {
      assert(lookAheadLine(board, depth).length > par, `${date} at depth ${depth}`);
    }
  }
});

Deno.test("a board's path says which day it belongs to", () => {
  const paths = [
    "/daily/2026-12-28",
    findDayPuzzle("2026-12-28"),
    "/puzzle/9/2026-12-28-3",
    "/puzzle/2/otter",
  ];
  assertEquals(paths.map(dayOfBoard), ["2026-12-28", "2026-12-28", undefined, undefined]);
});
