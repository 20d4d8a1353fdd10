/** What there is to say of a game of Duel. */
import { CELLS } from "../../engine/duel/board.ts";
import { captures, MAX_EMPTY_MOVES, type Position, winnerOf } from "../../engine/duel/game.ts";
import { colorName } from "../../words/color-name.ts";
import { say } from "../../words/say.ts";
import { moverOf, type Occupant } from "../site/occupants.ts";

/** One for each of a new player's first turns. */
export const LESSONS = ["capture", "locks", "blocking", "walls"] as const;

/** Of two people at one device, the second does not have the bottom corner. */
export function lessonText(lesson: number, atBottom: boolean): string {
  return say.duel.lessons[lesson > 0 || atBottom ? LESSONS[lesson] : "captureFromTop"];
}

export function turnText({ name, you }: Occupant): string {
  return say.duel.turn({ you: !!you, name });
}

/** The move that led from `before` to `after`. */
export function moveText(before: Position, after: Position, players: readonly Occupant[]): string {
  const seat = before.turn, { name, you } = moverOf(players[seat], before.moves.length);
  const move = { you: !!you, name, color: colorName(after.colors[seat]) };
  const cells = after.scores[seat] - before.scores[seat];
  if (cells > 0) return say.duel.took({ ...move, cells });
  return after.emptyMoves === MAX_EMPTY_MOVES - 1
    ? say.duel.tookNothingAgain(move)
    : say.duel.tookNothing(move);
}

export function lockedText(color: number, { colors, turn }: Position): string {
  return (colors[turn] === color ? say.duel.lockedAsOwn : say.duel.lockedByRival)({
    color: colorName(color),
  });
}

/** For the keyboard's cursor, on a position as the reader sees it. */
export function cellText(position: Position, cell: number, color: number): string {
  const place = { row: (cell >> 3) + 1, column: cell % 8 + 1, color: colorName(color) };
  if (position.owners[cell] !== null) return say.duel.capturedCell(place);
  if (position.colors.includes(color)) return say.duel.lockedCell(place);
  return say.duel.openCell({ ...place, cells: captures(position, color).length });
}

/** The headline of a finished game, and the line under it. */
export function resultText(end: Position, players: readonly Occupant[]): [string, string] {
  const winner = winnerOf(end), [most, least] = end.scores.toSorted((a, b) => b - a);
  const detail = (most + least < CELLS ? say.duel.stalledScore : say.duel.finalScore)({ most, least });
  if (winner === null) return [say.duel.draw, detail];
  const { name, you } = players[winner];
  return [say.duel.won({ you: !!you, name }), detail];
}
