import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { explain } from "../../../components/flood/review/explain.ts";
import type { Board } from "../../../engine/flood/board.ts";
import { cellsAt, play, type Position, replay } from "../../../engine/flood/game.ts";
import { compareMoves, type Comparison } from "../../../engine/flood/reasons.ts";
import { solve } from "../../../engine/flood/solver/solve.ts";
import { anyBoard, anyGame } from "../solver/support.ts";
import { startSpeaking } from "../../../server/site/language.ts";

startSpeaking();

const held = ({ captured }: Position) => [...captured.keys()].filter((cell) => captured[cell]);
const best = (board: Board, after: string) => solve(board, { effort: "exact", after }).moves;
const sorted = (cells: number[]) => cells.toSorted((a, b) => a - b);
const children = (board: Board, from: Position) =>
  Array.from({ length: board.colors }, (_, color) => play(board, from, color));

/** The fewest moves that capture `cell`, by breadth-first search of the rules. */
function movesTo(board: Board, from: Position, cell: number): number {
  let layer = [from], moves = 0;
  for (; !layer.some(({ captured }) => captured[cell]); moves++) {
    const next = layer.flatMap((at) => children(board, at).filter(({ size }) => size > at.size));
    layer = [...new Map(next.map((at) => [at.captured.join(""), at])).values()];
  }
  return moves;
}

function assertTrue(board: Board, moves: string, line: string, { played, better, reason }: Comparison): void {
  const at = (more: string | number) => replay(board, moves + more), before = at("");
  const reach = (from: Position) => new Set(children(board, from).flatMap(held));
  for (const { color, captures, opens } of [played, better]) {
    assertEquals(sorted(captures), held(at(color)).filter((cell) => !before.captured[cell]));
    assertEquals(sorted(opens), sorted([...reach(at(color)).difference(reach(before))]));
  }
  if (reason.kind === "wasted") assertEquals(at(played.color).size, before.size);
  if (reason.kind === "clears") {
    const after = at(better.color);
    assert(
      [...cellsAt(board, after)].every((color, cell) => after.captured[cell] || +color !== better.color),
    );
  }
  if (reason.kind === "waits") {
    assert(line.startsWith(reason.first + played.color) && reason.more.length > 0);
    const taken = held(at(reason.first + played.color)).filter((cell) => !at(reason.first).captured[cell]);
    assertEquals(taken, sorted([...played.captures, ...reason.more]));
  }
  if (reason.kind === "corner") {
    const { width, cells } = board, corners = [0, width - 1, cells.length - width, cells.length - 1];
    assert(corners.includes(reason.cell));
    assertEquals(
      movesTo(board, before, reason.cell),
      Math.max(...corners.map((cell) => movesTo(board, before, cell))),
    );
    assertEquals([better, played].map(({ color }) => movesTo(board, at(color), reason.cell)), [
      reason.moves,
      reason.moves + 1,
    ]);
  }
  if (reason.kind === "opens") assert(better.opens.length >= Math.max(3, 2 * played.opens.length));
  if (reason.kind === "leaves") {
    const worse = played.color + best(board, moves + played.color), short = at(worse.slice(0, reason.moves));
    assertEquals([at(line).size, line.length], [board.cells.length, reason.moves]);
    assert(reason.left.length > 0);
    assertEquals(sorted([...held(short), ...reason.left]), held(at(line)));
  }
}

Deno.test("each reason given for a costly move is true of its position", () => {
  const kinds = new Set<string>();
  fc.assert(
    fc.property(anyGame(anyBoard(9, 5), 6), ([board, moves]) => {
      const line = best(board, moves);
      for (let color = 0; line && color < board.colors; color++) {
        const rest = best(board, moves + color);
        if (rest.length < line.length) continue;
        const comparison = compareMoves(board, replay(board, moves), color + rest, line);
        assertTrue(board, moves, line, comparison);
        kinds.add(comparison.reason.kind);
      }
    }),
    { seed: 13, numRuns: 300 },
  );
  assertEquals([...kinds].sort(), ["clears", "corner", "leaves", "opens", "waits", "wasted"]);
});

Deno.test("a reason is said in a line", () => {
  const cases: [rows: string, played: number, line: string, words: string][] = [
    ["123 322", 0, "23", "Black captured nothing."],
    ["123 322", 3, "23", "It takes the last cells of its color, so you never need that color again."],
    ["2312 1230", 1, "31203", "Red could wait: after Blue it takes 2 cells at once, not 1."],
    ["3210 0202", 0, "2102", "It heads for the farthest corner, which is then 2 moves away, not 3."],
    [
      "1021 3203",
      3,
      "02013",
      "It fills the board in 5 more moves. With Blue, the shortest way we found still leaves 1 cell.",
    ],
    ["1203 1021 3122", 3, "02013", "It brings 4 new cells in reach, and Blue only 1."],
  ];
  for (const [rows, played, line, words] of cases) {
    const cells = rows.replaceAll(" ", ""), width = rows.indexOf(" ");
    const board = { width, height: cells.length / width, colors: 4, start: 0, cells, par: null };
    const worse = played + best(board, `${played}`);
    assertEquals(explain(compareMoves(board, replay(board, ""), worse, line)), words);
  }
});
