/** The end of a round and of the game. */
import { type Board, checkPhase, EMPTY_LINE, type FloorPiece, type State } from "./state.ts";
import { BONUS, type Color, COLORS, FLOOR_COSTS, ROWS, wallColor, wallColumn } from "./tiles.ts";

/** An unbroken run of wall tiles: the column or row where it starts, and how many it has. */
export interface Run {
  readonly start: number;
  readonly length: number;
}

interface StepBase {
  readonly seat: number;
  /** What the rules give or take; a score stops at 0, so it may fall by less. */
  readonly points: number;
  /** The seat's board after this step, with its score. */
  readonly board: Board;
}

/** A full line puts one tile on the wall. */
export interface WallStep extends StepBase {
  readonly kind: "wall";
  readonly row: number;
  readonly column: number;
  readonly color: Color;
  readonly across: Run;
  readonly down: Run;
}

/** One floor space is charged. The floor is cleared by its last step. */
export interface FloorStep extends StepBase {
  readonly kind: "floor";
  readonly space: number;
  readonly piece: FloorPiece;
}

export type ScoreStep = WallStep | FloorStep;

function runThrough(filled: readonly boolean[], index: number): Run {
  let start = index, end = index;
  while (filled[start - 1]) start--;
  while (filled[end + 1]) end++;
  return { start, length: end - start + 1 };
}

/** The steps that scoring would take on one board, if the round ended now. */
export function scoreBoard(before: Board, seat: number): ScoreStep[] {
  const steps: ScoreStep[] = [];
  let board = before;
  before.lines.forEach(({ color, count }, row) => {
    if (color === null || count <= row) return;
    const column = wallColumn(row, color);
    const wall = board.wall.with(row, board.wall[row].with(column, true));
    const across = runThrough(wall[row], column);
    const down = runThrough(wall.map((cells) => cells[column]), row);
    const points = across.length + down.length - (across.length > 1 && down.length > 1 ? 0 : 1);
    board = { ...board, wall, lines: board.lines.with(row, EMPTY_LINE), score: board.score + points };
    steps.push({ kind: "wall", seat, row, column, color, across, down, points, board });
  });
  before.floor.forEach((piece, space) => {
    const points = -FLOOR_COSTS[space];
    const floor = space === before.floor.length - 1 ? [] : before.floor;
    board = { ...board, floor, score: Math.max(0, board.score + points) };
    steps.push({ kind: "floor", seat, space, piece, points, board });
  });
  return steps;
}

/** What a board's score would gain or lose if the round ended now, before any final bonus. */
export function pendingPoints(board: Board): number {
  return (scoreBoard(board, 0).at(-1)?.board.score ?? board.score) - board.score;
}

/** Scores a drafted round, seat by seat. The new position's phase is "deal" or "over". */
export function scoreRound(state: State): { steps: ScoreStep[]; state: State } {
  checkPhase(state, "score");
  const steps = state.boards.flatMap(scoreBoard);
  const boards = [...state.boards], lid = [...state.lid];
  for (const step of steps) {
    boards[step.seat] = step.board;
    if (step.kind === "wall") lid[step.color] += step.row;
    else if (step.piece !== "marker") lid[step.piece]++;
  }
  const isGone = (color: Color): boolean => state.bag[color] + lid[color] === 0;
  const isStuck = (cells: readonly boolean[], row: number): boolean =>
    cells.some((filled, column) => !filled && isGone(wallColor(row, column)));
  const over = boards.some(({ wall }) => wall.some((cells) => cells.every(Boolean))) ||
    boards.every(({ wall }) => wall.every(isStuck));
  const first = state.marker ?? state.first;
  const scores = [...state.scores, boards.map((board) => board.score)];
  return {
    steps,
    state: { ...state, phase: over ? "over" : "deal", first, turn: first, marker: null, lid, boards, scores },
  };
}

/** The seats with a full line that will complete a wall row. If there are any, this round is the last. */
export function endingSeats(state: State): number[] {
  return [...state.boards.keys()].filter((seat) => {
    const { lines, wall } = state.boards[seat];
    return ROWS.some((row) => lines[row].count > row && wall[row].filter(Boolean).length === 4);
  });
}

/** A seat's final score, and where it comes from. */
export interface Standing {
  /** Before bonuses. */
  readonly score: number;
  /** The complete rows, columns and colors of the wall. `BONUS` has the points for each. */
  readonly rows: readonly number[];
  readonly columns: readonly number[];
  readonly colors: readonly Color[];
  readonly bonus: number;
  readonly total: number;
}

/** By seat. */
export function standings(state: State): Standing[] {
  return state.boards.map(({ wall, score }) => {
    const rows = ROWS.filter((row) => wall[row].every(Boolean));
    const columns = ROWS.filter((column) => wall.every((cells) => cells[column]));
    const colors = COLORS.filter((color) => wall.every((cells, row) => cells[wallColumn(row, color)]));
    const bonus = BONUS.row * rows.length + BONUS.column * columns.length + BONUS.color * colors.length;
    return { score, rows, columns, colors, bonus, total: score + bonus };
  });
}

/** The seats that win or share the win; none until the game is over. */
export function winners(state: State): number[] {
  if (state.phase !== "over") return [];
  const all = standings(state);
  const [best] = all.toSorted((a, b) => b.total - a.total || b.rows.length - a.rows.length);
  return [...all.keys()].filter((seat) =>
    all[seat].total === best.total && all[seat].rows.length === best.rows.length
  );
}

export interface Result {
  /** Each finished round's totals by seat, before bonuses. */
  readonly scores: readonly (readonly number[])[];
  /** Null until the game is over. */
  readonly final: readonly number[] | null;
  readonly winners: readonly number[];
}

export function resultOf(state: State): Result {
  const final = state.phase === "over" ? standings(state).map(({ total }) => total) : null;
  return { scores: state.scores, final, winners: winners(state) };
}
