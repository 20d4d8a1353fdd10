import { assertEquals, assertThrows } from "@std/assert";
import { InputError } from "../../../engine/errors.ts";
import { makeBoardPath, parseBoardPath } from "../../../engine/flood/path.ts";
import { gradeAfter, gradeOf, type Solved, withSolved } from "../../../engine/flood/puzzles.ts";
import { playableBoardOf } from "../../../engine/flood/solver/par.ts";
import { bruteForce } from "../solver/support.ts";

/** The colors, par and cells of `/puzzle/G/otter`. Shared links depend on these. */
const OTTERS = [
  [4, 5, "0211212222020122112030103"],
  [5, 6, "1414331203244234244244440"],
  [5, 8, "133440012441211312312432014330313012"],
  [5, 10, "3131123310112313103214420024312020313030222242220"],
  [6, 11, "1550013402542455322414114224420513525401150322455"],
  [6, 13, "3004443054451454213123310451150404530245352312545312253521353552"],
  [6, 15, "413433513045124541102523004254414231334022451334303155452123044412520324154304431"],
  [
    6,
    13,
    "0400233400241544055404512233450002540000142441002545015111125505445141044542013520211233330540550015",
  ],
  [
    6,
    16,
    "5154451555141142243211131245220011232005352525254031530025532100432332340234452345324203545432115304353103355542505425325",
  ],
  [
    6,
    19,
    "101122531502210255355232424011352345242142540403504020422154100312503101040025221521221223415003214502211453202440243043110022225123455434254322",
  ],
] as const;

Deno.test("a puzzle's board and par are frozen", () => {
  for (const [i, [colors, par, cells]] of OTTERS.entries()) {
    const side = Math.sqrt(cells.length);
    const board = playableBoardOf(parseBoardPath(`/puzzle/${i + 1}/otter`));
    assertEquals(board, { width: side, height: side, colors, start: 0, cells, par });
  }
});

Deno.test("a puzzle's par is its optimum, whatever the seed", () => {
  for (let seed = 0; seed < 12; seed++) {
    const board = playableBoardOf({ kind: "puzzle", grade: 1 + seed % 3, seed: String(seed) });
    assertEquals(board.par, bruteForce(board));
  }
});

Deno.test("a puzzle's path is read as people paste it, and a bad grade is named", () => {
  assertEquals(makeBoardPath(parseBoardPath("/Puzzle/03/OTTER).")), "/puzzle/3/otter");
  for (const grade of ["0", "11", "2.5", "x"]) {
    assertThrows(() => parseBoardPath(`/puzzle/${grade}/otter`), InputError, "Grades run from 1 to 10");
  }
});

Deno.test("wins on three boards of a grade open the next", () => {
  const after = (grade: number, seeds: string, solved: Solved = {}) =>
    [...seeds].reduce((solved, seed) => withSolved(solved, grade, seed), solved);
  assertEquals([{}, after(1, "abab"), after(1, "abc"), after(6, "abc"), after(10, "abc")].map(gradeOf), [
    1,
    1,
    2,
    7,
    1,
  ]);
  assertEquals(after(1, "abcde"), { 1: ["a", "b", "c"] });
  const solved = after(2, "abc", after(1, "abc"));
  assertEquals([1, 2, 3, 9].map((grade) => gradeAfter(solved, grade)), [1, 3, 3, 9]);
});
