import { assert, assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { InputError } from "../../../engine/errors.ts";
import type { Board } from "../../../engine/flood/board.ts";
import { outcomeOf, replay } from "../../../engine/flood/game.ts";
import { LEVELS, parOf } from "../../../engine/flood/ladder.ts";
import { Coach, isUnwinnable, type Review } from "../../../engine/flood/solver/coach.ts";
import { dealLevel } from "../../../engine/flood/solver/deal.ts";
import { playableBoardOf } from "../../../engine/flood/solver/par.ts";
import { finish } from "../../../engine/flood/solver/passes.ts";
import { solve } from "../../../engine/flood/solver/solve.ts";
import { targetOf } from "../../../engine/flood/solver/target.ts";
import { anyBoard, anyGame, assertFinishes, boardAt, bruteForce, readBoards } from "./support.ts";

function followHints(coach: Coach, moves = ""): string {
  for (let color = coach.hint(moves); color !== null; color = coach.hint(moves)) moves += color;
  return moves;
}

/** Every distinct review that the coach gives of a game, the last being final. */
function reviewsOf(board: Board, moves: string, coach = new Coach(board)): Review[] {
  const reviews = new Set<Review>();
  const last = finish(coach.review(moves), (review) => reviews.add(review));
  return [...reviews, last];
}

function assertConsistent({ steps, best, proven, lost }: Review, moves: string): void {
  assertEquals([steps.length, best, proven], [moves.length + 1, steps[0].line.length, steps[0].proven]);
  assertEquals(lost, moves.length + steps.at(-1)!.line.length - best);
  assertEquals(lost, steps.reduce((sum, step) => sum + step.lost, 0));
  for (const [i, step] of steps.entries()) {
    assert(step.lost === 0 || step.lost === 1, `step ${i} lost ${step.lost}`);
    assertEquals(step.better, step.lost ? Number(step.line[0]) : null);
    assert(step.better !== Number(moves[i]), `step ${i} advises the move that was played`);
  }
}

Deno.test("hints from the start win a dealt board of any level with two moves to spare", () => {
  let seed = 0;
  for (const level of LEVELS) {
    for (let deal = 0; deal < (level < 10 ? 40 : 3); deal++) {
      const path = dealLevel(level, () => String(seed++)), board = boardAt(path);
      assertEquals(path, `/level/${level}/${seed - 1}`);
      const moves = followHints(new Coach(board));
      assertEquals(outcomeOf(board, replay(board, moves)), "won");
      assertEquals(moves.length, targetOf(board));
      assert(moves.length <= parOf(level) - 2, path);
    }
  }
});

Deno.test("hints win a puzzle even where the normal effort misses its par", () => {
  for (const seed of ["410", "3299", "7365", "18009"]) {
    const board = playableBoardOf({ kind: "puzzle", grade: 10, seed });
    assertEquals(outcomeOf(board, replay(board, followHints(new Coach(board)))), "won");
  }
});

Deno.test("leaving the hinted line costs at most the move, and undo returns to it", () => {
  const board = boardAt("/level/24/otter"), coach = new Coach(board);
  const line = followHints(coach);
  for (const step of [0, 3, 12]) {
    for (let color = 0; color < board.colors; color++) {
      const moves = followHints(coach, line.slice(0, step) + color);
      assertFinishes(board, moves);
      assert(moves.length <= line.length + 1);
    }
  }
  assertEquals(followHints(coach), line);
});

Deno.test("the solution is at least as good as the hints, which then follow it", () => {
  const board = boardAt("/level/22/heron"), coach = new Coach(board);
  for (const after of ["", "0123"]) {
    const hinted = followHints(coach, after);
    const moves = after + finish(coach.solution(after)).moves;
    assertFinishes(board, moves);
    assert(moves.length <= hinted.length);
    assertEquals(followHints(coach, after), moves);
  }
});

Deno.test("a review of a small game matches brute force at every step", async () => {
  await fc.assert(
    fc.property(anyGame(anyBoard(5, 5), 25), ([board, moves]) => {
      const review = reviewsOf(board, moves).at(-1)!;
      assertConsistent(review, moves);
      for (const [i, { line, proven }] of review.steps.entries()) {
        assertEquals([line.length, proven], [bruteForce(board, moves.slice(0, i)), true]);
        assertFinishes(board, moves.slice(0, i) + line);
      }
    }),
    { seed: 6, numRuns: 60 },
  );
});

Deno.test("a review of a lost game arrives in parts, each consistent and no worse than the last", () => {
  const board = boardAt("/level/24/otter"), moves = "012345".repeat(8), coach = new Coach(board);
  assertEquals(outcomeOf(board, replay(board, moves)), "lost");
  const reviews = reviewsOf(board, moves, coach), last = reviews.at(-1)!;
  assert(reviews.length > 5 && reviews.length < 60, `${reviews.length} reviews`);
  for (const [n, review] of reviews.entries()) {
    assertConsistent(review, moves);
    assert(review.best <= targetOf(board));
    const before = reviews[Math.max(0, n - 1)];
    assert(review.fraction >= before.fraction && (review.fraction === 1) === (review === last));
    assert(review.steps.every((step, i) => step.line.length <= before.steps[i].line.length));
  }
  for (const [i, { line }] of last.steps.entries()) {
    assertFinishes(board, moves.slice(0, i) + line);
    assert(
      followHints(coach, moves.slice(0, i)).length <= i + line.length,
      "hints should know the review's lines",
    );
  }
});

Deno.test("the player's own finish counts as a known line", () => {
  const board = boardAt("/level/20/heron"), { moves } = solve(board, { effort: "exact" });
  for (const { lost, best } of reviewsOf(board, moves)) assertEquals([lost, best], [0, moves.length]);
});

Deno.test("a game of the greatest length is reviewed", () => {
  const board = boardAt("/play/12x12-10-c/otter"), moves = "01234".repeat(400);
  const review = reviewsOf(board, moves).at(-1)!;
  assertConsistent(review, moves);
  assertFinishes(board, "01234".repeat(100) + review.steps[2000].line);
});

Deno.test("a review refuses moves that are not a game", () => {
  assertThrows(() => reviewsOf(boardAt("/level/7/otter"), "017"), InputError, "Move 3");
});

Deno.test("a board is unwinnable exactly when its optimum is above par", () => {
  for (const { board } of readBoards("over-par.tsv")) assert(isUnwinnable(board), board.cells);
  for (const { board, optimum } of readBoards("optimal.tsv").filter(({ board }) => board.width <= 18)) {
    const verdicts = [optimum - 1, optimum, null].map((par) => isUnwinnable({ ...board, par }));
    assertEquals(verdicts, [true, false, false], board.cells);
  }
});

Deno.test("a board too hard to settle is not called unwinnable", () => {
  const board = boardAt("/play/40x40-10-tl/otter");
  assertEquals(isUnwinnable({ ...board, par: targetOf(board) - 4 }), false);
  assertEquals(isUnwinnable({ ...board, par: 30 }), true);
});
