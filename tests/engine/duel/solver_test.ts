import { assert, assertEquals } from "@std/assert";
import {
  captures,
  isOver,
  legalMoves,
  marginOf,
  play,
  positionsOf,
  startPosition,
} from "../../../engine/duel/game.ts";
import { cellsMissed, decidingMove, playOut, reviewGame, reviewSteps } from "../../../engine/duel/review.ts";
import { Solver } from "../../../engine/duel/solver/solver.ts";
import { latePosition, minimax, REFERENCES } from "./support.ts";

Deno.test("the solver gives the reference margins", () => {
  const solver = new Solver();
  for (const { cells, margin } of REFERENCES) {
    assertEquals(solver.margin(startPosition(cells)), margin, cells);
  }
});

Deno.test("the solver agrees with plain minimax on late positions, and on each move from them", () => {
  const solver = new Solver();
  for (let seed = 0; seed < 40; seed++) {
    const position = latePosition(seed, 5), known = new Map<string, number>();
    const margin = minimax(position, known), legal = legalMoves(position);
    const best = legal.filter((color) => minimax(play(position, color), known) === margin);
    assertEquals(solver.solve(position), { margin, best: best[0] ?? null }, `Seed ${seed}`);
    // Empty moves are played out to the game's end, since each one changes what the next is worth.
    for (let next = position; !isOver(next);) {
      const colors = legalMoves(next);
      for (const color of colors) {
        assertEquals(solver.margin(play(next, color)), minimax(play(next, color), known), `Seed ${seed}`);
      }
      next = play(next, colors.find((color) => captures(next, color).length === 0) ?? colors[0]);
    }
  }
});

Deno.test("the solver finds an empty move that beats every capture", () => {
  const position = latePosition(241, 7), { margin, best } = new Solver().solve(position), known = new Map();
  assertEquals([margin, captures(position, best!)], [minimax(position, known), []]);
  const capturing = legalMoves(position).filter((color) => captures(position, color).length > 0);
  assert(capturing.length > 0);
  assert(capturing.every((color) => minimax(play(position, color), known) !== margin));
});

Deno.test("a review values every move, latest first, and its losses add up to the result", () => {
  const { cells, moves } = latePosition(3, 0), positions = positionsOf(cells, moves);
  const steps = [...reviewSteps(cells, moves)].reverse();
  assertEquals(steps.map(({ index }) => index), [...positions.keys()]);
  const lost = steps.reduce((sum, { index, lost }) => sum + (index % 2 === 0 ? -lost : lost), 0);
  assertEquals(steps[0].margin + lost, marginOf(positions.at(-1)!));
  for (const { index, margin, margins, best, lost } of steps.slice(0, -1)) {
    const played = Number(moves[index]);
    assertEquals(
      [...margins.keys()].filter((color) => margins[color] !== null),
      legalMoves(positions[index]),
    );
    assertEquals(margins[played], steps[index + 1].margin);
    assertEquals(margins[best[0]], margin);
    assertEquals(best.includes(played), lost === 0);
  }
  assertEquals(
    reviewGame(cells, moves.slice(0, 12)).map(({ margins }) => margins),
    steps.slice(0, 13).map(({ margins }) => margins),
  );
});

Deno.test("a mistake's better move plays out to its margin, and wins cells that the mistake does not", () => {
  const { cells, moves } = latePosition(3, 0), positions = positionsOf(cells, moves), solver = new Solver();
  const mistakes = reviewGame(cells, moves, solver).filter(({ lost }) => lost > 2);
  assert(mistakes.length > 0);
  for (const { index, margin, best: [better] } of mistakes) {
    const position = positions[index], end = playOut(play(position, better), solver);
    assertEquals([isOver(end), marginOf(end)], [true, margin]);
    const missed = cellsMissed(position, Number(moves[index]), better, solver);
    assert(missed.length > 0);
    assert(missed.every((cell) => position.owners[cell] === null && end.owners[cell] === position.turn));
  }
});

Deno.test("the deciding move is the last that changed who wins", () => {
  const deciding = (...margins: number[]) =>
    decidingMove(margins.map((margin, index) => ({ index, margin, margins: [], best: [], lost: 0 })));
  assertEquals(deciding(0, -2, 0, 0, 4, 2, 8), 3);
  assertEquals(deciding(0, -2, 0), 1);
  assertEquals(deciding(2, 2, 6), null);
});
