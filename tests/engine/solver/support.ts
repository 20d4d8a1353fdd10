/** Boards for the solver's tests, and a brute-force answer that shares no code with the solver. */
import { assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { type Board, seededBoard } from "../../../engine/flood/board.ts";
import { outcomeOf, play, type Position, replay, startPosition } from "../../../engine/flood/game.ts";
import { boardOf, parseBoardPath } from "../../../engine/flood/path.ts";

export function boardAt(path: string): Board {
  return boardOf(parseBoardPath(path));
}

/** The boards of a fixture, with the ladder's par and their proven optimum. */
export function readBoards(name: string): { board: Board; optimum: number }[] {
  const text = Deno.readTextFileSync(new URL(`../../fixtures/solver/${name}`, import.meta.url));
  return text.trim().split("\n").map((line) => {
    const [side, cells, optimum] = line.split("\t");
    const width = Number(side);
    return {
      board: { width, height: width, colors: 6, start: 0, cells, par: 2 * width },
      optimum: Number(optimum),
    };
  });
}

/** Any rectangle, number of colors and start. */
export function anyBoard(maxSide: number, maxColors = 10): fc.Arbitrary<Board> {
  const side = fc.integer({ min: 2, max: maxSide });
  return fc.tuple(side, side, fc.integer({ min: 2, max: maxColors }), fc.nat(), fc.nat()).map((
    [width, height, colors, start, seed],
  ) => seededBoard({ width, height, colors, start: start % (width * height) }, String(seed), null));
}

/** A board and some moves on it, wasted ones included, that stop at the end of the game if not before. */
export function anyGame(boards: fc.Arbitrary<Board>, maxMoves: number): fc.Arbitrary<[Board, string]> {
  return fc.tuple(boards, fc.array(fc.nat(), { maxLength: maxMoves, size: "max" })).map(([board, picks]) => {
    let position = startPosition(board), moves = "";
    for (const pick of picks) {
      if (outcomeOf(board, position)) break;
      position = play(board, position, pick % board.colors);
      moves += position.color;
    }
    return [board, moves];
  });
}

/** The fewest moves that finish the board after `after`, by breadth-first search of the rules themselves. */
export function bruteForce(board: Board, after = ""): number {
  let layer = [replay(board, after)];
  for (let depth = 0;; depth++) {
    const next = new Map<string, Position>();
    for (const position of layer) {
      if (position.size === board.cells.length) return depth;
      for (let color = 0; color < board.colors; color++) {
        const child = play(board, position, color);
        if (child.size > position.size) next.set(child.captured.join(""), child);
      }
    }
    layer = [...next.values()];
  }
}

/** Checks by the rules that `moves` finish the board with the last of them. */
export function assertFinishes(board: Board, moves: string): void {
  assertEquals(replay({ ...board, par: null }, moves).size, board.cells.length, `cells captured by ${moves}`);
}
