/** What there is to say of a game of Duel. */
import { COLOR_NAMES } from "../../engine/colors.ts";
import { CELLS } from "../../engine/duel/board.ts";
import { captures, isOver, MAX_EMPTY_MOVES, type Position, winnerOf } from "../../engine/duel/game.ts";
import { positionOf } from "../../engine/duel/packed.ts";
import type { TableView } from "../../engine/tables/view.ts";
import { count, isolated } from "../../engine/words.ts";
import { moverOf, type Occupant } from "../site/occupants.ts";

/** One for each of a new player's first turns. */
export const LESSONS = [
  "You start at the bottom left. Pick the color of a cell beside yours to capture it.",
  "Two colors are always locked: yours and your rival’s. Pick one of the other four.",
  "Take a color that your rival wants, and it stays locked for their turn.",
  "Head for the middle. Cells that you wall off are yours, and the most cells win.",
];

/** Of two people at one device, the second does not have the bottom corner. */
export function lessonText(lesson: number, atBottom: boolean): string {
  if (lesson > 0 || atBottom) return LESSONS[lesson];
  return "You start at the top right. Pick the color of a cell beside yours to capture it.";
}

export function turnText({ name, you }: Occupant): string {
  return you ? "Your turn." : `${isolated(name)} to move.`;
}

/** The move that led from `before` to `after`. */
export function moveText(before: Position, after: Position, players: readonly Occupant[]): string {
  const seat = before.turn, { name, you } = moverOf(players[seat], before.moves.length);
  const color = COLOR_NAMES[after.colors[seat]], won = after.scores[seat] - before.scores[seat];
  const who = you ? "You" : isolated(name);
  if (won > 0) return `${who} took ${count(won, "cell")} with ${color}.`;
  return after.emptyMoves === MAX_EMPTY_MOVES - 1
    ? `${who} took nothing. One more such move ends the game.`
    : `${who} took nothing with ${color}.`;
}

export function lockedText(color: number, { colors, turn }: Position): string {
  return colors[turn] === color
    ? `${COLOR_NAMES[color]} is locked: it is your color already.`
    : `${COLOR_NAMES[color]} is locked: it is your rival’s color.`;
}

/** For the keyboard's cursor, on a position as the reader sees it. */
export function cellText(position: Position, cell: number, color: number): string {
  const place = `Row ${(cell >> 3) + 1}, column ${cell % 8 + 1}`, name = COLOR_NAMES[color];
  if (position.owners[cell] !== null) return `${place}: ${name}, captured.`;
  if (position.colors.includes(color)) return `${place}: ${name}, locked.`;
  return `${place}: ${name}, takes ${count(captures(position, color).length, "cell")}.`;
}

/** The headline of a finished game, and the line under it. */
export function resultText(end: Position, players: readonly Occupant[]): [string, string] {
  const winner = winnerOf(end), [most, least] = end.scores.toSorted((a, b) => b - a);
  const detail = most + least < CELLS
    ? `${most} to ${least}, after four moves in a row that took nothing.`
    : `${most} cells to ${least}.`;
  if (winner === null) return ["A draw!", detail];
  return [players[winner].you ? "You win!" : `${isolated(players[winner].name)} wins`, detail];
}

/** How a table's game stands, in the list of a player's tables. */
export function summary({ game, seat }: TableView, ago: string): string[] {
  const position = positionOf(game), score = `${position.scores[seat!]}–${position.scores[1 - seat!]}`;
  if (isOver(position)) return [`Score ${score}, ${ago}`];
  return [position.moves ? `Score ${score}, last move ${ago}` : `Started ${ago}`];
}
