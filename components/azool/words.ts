/** The game in words, for the status line, the move log and screen readers. Factories and lines count from 1. */
import type { Step } from "../../engine/azool/game.ts";
import {
  type Move,
  type Preview,
  previewMove,
  type Source,
  type Target,
  type TilePick,
  tilesAt,
} from "../../engine/azool/moves.ts";
import { type ScoreStep, standings, winners } from "../../engine/azool/scoring.ts";
import type { Board, State } from "../../engine/azool/state.ts";
import { COLORS, countOf, floorCost, ROWS, TILE_NAMES, wallColumn } from "../../engine/azool/tiles.ts";
import { count } from "../../engine/words.ts";
import { holderAt, moverOf, type Occupant } from "../site/occupants.ts";

export function signed(points: number): string {
  return points < 0 ? `−${-points}` : `+${points}`;
}

export function sourceName(from: Source): string {
  return from === "center" ? "the center" : `factory ${from + 1}`;
}

export function targetName(to: Target): string {
  return to === "floor" ? "the floor" : `line ${to + 1}`;
}

/** Such as "3 red from factory 2". */
export function pickText(state: State, { from, color }: TilePick): string {
  return `${countOf(tilesAt(state, from), color)} ${TILE_NAMES[color]} from ${sourceName(from)}`;
}

export function moveText(before: State, move: Move): string {
  return `${pickText(before, move)} to ${targetName(move.to)}`;
}

export function previewText({ placed, spilled, takesMarker, fillsLine, cost }: Preview): string {
  const fallen = [spilled > 0 && count(spilled, "tile"), takesMarker && "the marker"].filter(Boolean);
  return [
    placed > 0 && (fillsLine ? "Fills the line." : `Adds ${count(placed, "tile")}.`),
    fallen.length > 0 &&
    `Drops ${fallen.join(" and ")} on the floor: ${cost > 0 ? signed(-cost) : "no cost"}.`,
  ].filter(Boolean).join(" ");
}

export function lineText({ lines }: Board, row: number): string {
  const { color, count: held } = lines[row];
  return `Line ${row + 1}: ${color === null ? "empty" : `${held} of ${row + 1} ${TILE_NAMES[color]}`}.`;
}

export function floorText({ floor }: Board): string {
  if (floor.length === 0) return "Floor: empty.";
  return `Floor: ${floor.length} of 7 spaces, ${signed(-floorCost(floor.length))}.`;
}

export function wallText({ wall }: Board): string {
  const rows = ROWS.flatMap((row) => {
    const colors = COLORS.filter((color) => wall[row][wallColumn(row, color)]);
    const tiles = colors.map((color) => `${TILE_NAMES[color]} in column ${wallColumn(row, color) + 1}`);
    return tiles.length > 0 ? [`Row ${row + 1}: ${tiles.join(", ")}.`] : [];
  });
  return rows.length > 0 ? `Wall. ${rows.join(" ")}` : "Wall: empty.";
}

export function scoreText(step: ScoreStep): string {
  if (step.kind === "floor") return `Floor space ${step.space + 1}: ${signed(step.points)}`;
  const runs = [[step.across.length, "across"], [step.down.length, "down"]] as const;
  const joined = runs.filter(([length]) => length > 1).map((run) => run.join(" ")).join(" and ");
  return `${joined || "A lone tile"}: ${signed(step.points)}`;
}

export function outcomeText(state: State, players: readonly Occupant[]): string {
  const won = winners(state).map((seat) => players[seat]);
  if (won.length === 1) return won[0].you ? "You win!" : `${won[0].name} wins`;
  return `${new Intl.ListFormat("en").format(won.map(({ name }) => name))} share the win`;
}

/** The number of the last move among `steps`, counted from 0. */
export function lastMoveIn(steps: readonly Step[]): number {
  return steps.filter(({ kind }) => kind === "move").length - 1;
}

/** Tells the last of a game's `steps`. */
export function stepText(steps: readonly Step[], occupants: readonly Occupant[]): string {
  const step = steps.at(-1)!, { state } = step, before = steps.at(-2)?.state;
  const move = lastMoveIn(steps), players = occupants.map((player) => holderAt(player, move));
  if (step.kind === "deal" || !before) return `Round ${state.round}: ${players[state.first].name} to start.`;
  if (step.kind === "move") {
    const { from, color, to } = step.move;
    const { spilled, takesMarker, cost } = previewMove(before, step.move);
    const taken = countOf(tilesAt(before, from), color);
    return `${moverOf(occupants[step.seat], move).name} took ${taken} ${TILE_NAMES[color]}` +
      `${takesMarker ? " and the marker" : ""} from ${sourceName(from)} to ${targetName(to)}` +
      `${spilled > 0 && to !== "floor" ? `, dropping ${spilled}` : ""}${
        cost > 0 ? ` (${signed(-cost)})` : ""
      }.`;
  }
  const scores = state.boards.map(({ score }, seat) =>
    `${players[seat].name} ${score} (${signed(score - before.boards[seat].score)})`
  );
  const text = `After round ${state.round}: ${scores.join(", ")}.`;
  if (state.phase !== "over") return text;
  const totals = standings(state).map(({ total }, seat) => `${players[seat].name} ${total}`);
  return `${text} With bonuses: ${totals.join(", ")}.`;
}
