/** What lies behind one part of the difference between two endings. Each cause holds of one ending, and not of the other. */
import { outlookOf } from "../bots/features.ts";
import { weightsFor } from "../bots/hard.ts";
import { Judge, POINT } from "../bots/judge.ts";
import { packLines, packWall } from "../bots/packed.ts";
import { previewMove } from "../moves.ts";
import type { WallStep } from "../scoring.ts";
import type { Board, State } from "../state.ts";
import { BONUS, type Color, ROWS, wallColor, wallColumn } from "../tiles.ts";
import type { Ending } from "./ending.ts";

/** A move of a line. `step` is its place there, from 0. */
export interface Take {
  readonly step: number;
  readonly taken: number;
  readonly color: Color;
}

export type RoundPart = "wall" | "floor" | "bonus";

/** Why a seat has more points in one ending. `points` is what the pick scores, or on the floor what it costs. */
export type Cause =
  & { readonly pick: Take; readonly points: number }
  & (
    | { readonly kind: "wall"; readonly row: number }
    | { readonly kind: "bonus"; readonly goal: keyof typeof BONUS; readonly index: number }
    /** This pick is in the ending with fewer points. */
    | { readonly kind: "floor" }
  );

/** Why one ending promises more for the rounds to come. */
export type Prospect =
  /** The game ends with this round, or goes on, as it does not in the other. */
  | { readonly kind: "ends" | "goes-on" }
  | { readonly kind: "marker" }
  /** A tile on the wall, or tiles left on a line: the mover has them, or a rival has not. */
  | { readonly kind: "tile"; readonly seat: number; readonly row: number; readonly color: Color }
  /** With "stuck", the mover is spared those tiles, or a rival is left with them. */
  | {
    readonly kind: "started" | "stuck";
    readonly seat: number;
    readonly row: number;
    readonly color: Color;
    readonly held: number;
  }
  /** The search values the move above what these two lines show of it. */
  | { readonly kind: "unseen" };

export function largest<T>(items: readonly T[], size: (item: T) => number): T {
  return items.reduce((a, b) => size(b) > size(a) ? b : a);
}

function picksOf({ plays }: Ending, seat: number): (Take & { fills?: number | "floor"; cost: number })[] {
  return plays.flatMap(({ before, move }, step) => {
    if (before.turn !== seat) return [];
    const { taken, fillsLine, cost } = previewMove(before, move);
    return [{ step, taken, color: move.color, cost, fills: fillsLine ? move.to : undefined }];
  });
}

const bare = ({ step, taken, color }: Take): Take => ({ step, taken, color });

/** `seat` must have more points of that `part` in `good` than in `bad`. */
export function causeOf(part: RoundPart, seat: number, good: Ending, bad: Ending): Cause | undefined {
  const has = good.seats[seat], lacks = bad.seats[seat], picks = picksOf(good, seat);
  if (part === "floor") {
    const own = picksOf(bad, seat).filter(({ color, cost }) =>
      cost > 0 && !picks.some((other) => other.color === color && other.cost >= cost)
    );
    if (own.length === 0) return undefined;
    const pick = largest(own, ({ cost }) => cost);
    return { kind: "floor", pick: bare(pick), points: pick.cost };
  }
  const gained = has.tiles.filter(({ row, column }) => !bad.state.boards[seat].wall[row][column]);
  const pickFor = ({ row }: WallStep): Take => bare(picks.find(({ fills }) => fills === row)!);
  if (part === "wall") {
    const tile = largest(gained, ({ points }) => points);
    return { kind: "wall", row: tile.row, pick: pickFor(tile), points: tile.points };
  }
  const goals = (["color", "column", "row"] as const).flatMap((goal) =>
    has[`${goal}s`].filter((index) => !lacks[`${goal}s`].includes(index)).map((index) => ({ goal, index }))
  );
  const { goal, index } = largest(goals, ({ goal }) => BONUS[goal]);
  const pick = pickFor(gained.find((tile) => tile[goal] === index)!);
  return { kind: "bonus", goal, index, pick, points: BONUS[goal] };
}

/** The points that the search expects of a board in later rounds, as it sees them from `start`. */
function promiseOf(start: State, seat: number, board: Board): number {
  const judge = new Judge(start, weightsFor(start), 1);
  judge.walls[seat] = packWall(board);
  judge.judge(seat, packLines(board), 0, false);
  return (judge.ongoing - judge.final) / POINT;
}

/** What a row of `good` has over that of `bad`, with the points that it is worth. */
function rowProspects(start: State, seat: number, good: Board, bad: Board): [Prospect, number][] {
  const promise = promiseOf(start, seat, good);
  return ROWS.flatMap((row): [Prospect, number][] => {
    const line = good.lines[row], other = bad.lines[row];
    const swapped = { ...good, lines: good.lines.with(row, other), wall: good.wall.with(row, bad.wall[row]) };
    const worth = promise - promiseOf(start, seat, swapped);
    const column = ROWS.find((column) => good.wall[row][column] && !bad.wall[row][column]);
    if (column !== undefined) return [[{ kind: "tile", seat, row, color: wallColor(row, column) }, worth]];
    if (line.color !== null && (line.color !== other.color || line.count > other.count)) {
      const placed = bad.wall[row][wallColumn(row, line.color)];
      return placed ? [] : [[{ kind: "started", seat, row, color: line.color, held: line.count }, worth]];
    }
    if (other.color === null || line.color !== null) return [];
    return [[{ kind: "stuck", seat, row, color: other.color, held: other.count }, worth]];
  });
}

/** The weightiest thing that `better` leaves the mover with, or `rival` without. */
export function prospectOf(start: State, rival: number, better: Ending, worse: Ending): Prospect {
  const seat = start.turn, good = better.state, bad = worse.state;
  if (good.phase !== bad.phase) return { kind: good.phase === "over" ? "ends" : "goes-on" };
  if (good.phase === "over") return { kind: "unseen" };
  const prospects: [Prospect, number][] = [
    [{ kind: "unseen" }, 0],
    ...rowProspects(start, seat, good.boards[seat], bad.boards[seat]),
    ...rowProspects(start, rival, bad.boards[rival], good.boards[rival]),
  ];
  if (good.first === seat && bad.first !== seat) {
    prospects.push([{ kind: "marker" }, weightsFor(start)[outlookOf(start).horizon - 1][0]]);
  }
  return largest(prospects, ([, worth]) => worth)[0];
}
