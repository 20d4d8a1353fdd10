import { assert, assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { InputError } from "../../../engine/errors.ts";
import { EFFORTS, type Progress, search, solve } from "../../../engine/flood/solver/solve.ts";
import { anyBoard, anyGame, assertFinishes, boardAt, bruteForce, readBoards } from "./support.ts";

const PROVEN = readBoards("optimal.tsv");

Deno.test("every effort brackets the brute-force optimum, and exact meets it, from any position", async () => {
  const games = anyGame(fc.oneof(anyBoard(4), anyBoard(5, 6), anyBoard(7, 4)), 4);
  await fc.assert(
    fc.property(games, ([board, after]) => {
      const optimum = bruteForce(board, after);
      for (const effort of EFFORTS) {
        const { moves, optimal, lowerBound } = solve(board, { effort, after });
        assertFinishes(board, after + moves);
        assert(lowerBound <= optimum, `${effort} gave the bound ${lowerBound} for an optimum of ${optimum}`);
        assertEquals(optimal, moves.length === lowerBound);
        assert(optimal || effort !== "exact");
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

Deno.test("exact proves the known optimum of boards up to 20x20", () => {
  for (const { board, optimum } of PROVEN.filter(({ board }) => board.width <= 20)) {
    const { moves, optimal, lowerBound } = solve(board, { effort: "exact" });
    assertEquals([moves.length, optimal, lowerBound], [optimum, true, optimum], board.cells);
    assertFinishes(board, moves);
  }
});

Deno.test("quick and normal come close to the optimum, and claim no more than they know", () => {
  for (const [effort, excess] of [["quick", 1.055], ["normal", 1.016]] as const) {
    let total = 0, best = 0;
    for (const { board, optimum } of PROVEN) {
      const { moves, lowerBound } = solve(board, { effort });
      assertFinishes(board, moves);
      assert(lowerBound <= optimum, board.cells);
      if (board.width < 24) continue;
      total += moves.length;
      best += optimum;
    }
    assert(best > 0 && total <= best * excess, `${effort} took ${total} moves where ${best} do`);
  }
});

Deno.test("on any legal board the line finishes, and more effort never lengthens it", async () => {
  await fc.assert(
    fc.property(anyGame(anyBoard(40), 30), ([board, after]) => {
      let most = Infinity;
      for (const effort of ["quick", "normal", "deep"] as const) {
        const { moves } = solve(board, { effort, after, budget: 3e7 });
        assertFinishes(board, after + moves);
        assert(moves.length <= most);
        most = moves.length;
      }
    }),
    { seed: 2, numRuns: 25 },
  );
});

Deno.test("patterned boards have the counts that their shapes dictate", () => {
  const patterns: [name: string, colorAt: (x: number, y: number) => number, optimum: number][] = [
    ["checkerboard", (x, y) => (x + y) % 2, 78],
    ["diagonals", (x, y) => (x + y) % 10, 78],
    ["stripes", (x) => x % 10, 39],
    ["one odd cell", (x, y) => x === 39 && y === 39 ? 9 : 0, 1],
    ["islands", (x, y) => x % 2 && y % 2 ? 1 + (x + y) % 9 : 0, 9],
  ];
  for (const [name, colorAt, optimum] of patterns) {
    const cells = Array.from({ length: 1600 }, (_, i) => colorAt(i % 40, Math.floor(i / 40))).join("");
    const board = boardAt(`/board/40x40-10-tl/${cells}`);
    const { moves, optimal } = solve(board);
    assertEquals([moves.length, optimal], [optimum, true], name);
    assertFinishes(board, moves);
  }
});

Deno.test("par is ignored, and a finished board needs no moves", () => {
  const board = boardAt("/board/3x2-4-tl-p1/012301");
  const { moves } = solve(board, { after: "00" });
  assertFinishes(board, "00" + moves);
  assertEquals(solve(board, { after: moves }), { moves: "", optimal: true, lowerBound: 0 });
});

Deno.test("the answer is never longer than a known line, less its wasted moves", () => {
  const board = boardAt("/level/20/heron");
  const best = solve(board, { effort: "exact" }).moves;
  assert(solve(board, { effort: "quick" }).moves.length > best.length, "quick should miss this optimum");
  assertEquals(solve(board, { effort: "quick", known: best[0] + best + "012" }).moves, best);
});

Deno.test("bad moves and lines are refused by name", () => {
  const board = boardAt("/level/7/otter");
  assertThrows(() => solve(board, { after: "19" }), InputError, "Move 2");
  for (const known of ["", "012", "x", "9"]) {
    assertThrows(() => solve(board, { known }), InputError, "does not finish");
  }
});

Deno.test("progress only moves forward", () => {
  const seen: Progress[] = [];
  const { moves } = solve(boardAt("/level/24/otter"), {
    effort: "deep",
    budget: 5e7,
    onProgress: (p) => seen.push(p),
  });
  assert(seen.length > 10);
  for (let i = 1; i < seen.length; i++) {
    assert(seen[i].fraction >= seen[i - 1].fraction && seen[i].best <= seen[i - 1].best);
  }
  assertEquals(seen.at(-1), { fraction: 1, best: moves.length });
});

Deno.test("a canceled search stops at once with the best line so far", () => {
  const board = boardAt("/play/40x40-10-c/otter");
  for (const pauses of [0, 1, 30]) {
    let seen = 0, best = Infinity;
    const onProgress = (progress: Progress): void => {
      seen++;
      best = progress.best;
    };
    const { moves, optimal } = solve(board, { effort: "exact", onProgress, canceled: () => seen >= pauses });
    assertEquals([seen, optimal], [pauses, false]);
    assert(moves.length <= best);
    assertFinishes(board, moves);
  }
});

Deno.test("exact returns an unproven line when its budget runs out", () => {
  const board = boardAt("/play/30x30-6-tl/otter");
  const { moves, optimal, lowerBound } = solve(board, { effort: "exact", budget: 3e7 });
  assert(!optimal && lowerBound < moves.length);
  assertFinishes(board, moves);
});

Deno.test("searches that take turns do not disturb each other", () => {
  const boards = [boardAt("/level/24/otter"), boardAt("/play/30x20-8-br/otter")];
  const searches = boards.map((board) => search(board));
  let steps = searches.map((run) => run.next());
  while (steps.some((step) => !step.done)) {
    steps = steps.map((step, i) => step.done ? step : searches[i].next());
  }
  assertEquals(steps.map((step) => step.value), boards.map((board) => solve(board)));
});
