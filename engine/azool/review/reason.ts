/**
 * Why a move is good, or worse than another, in one sentence. Each sentence is a fact that the rules give of the
 * position, so it is true whatever the search saw. Where several hold, the weightiest is told. Lines count from 1.
 */
import { count } from "../../words.ts";
import { applyMove, legalMoves, lineRefusal, type Move, previewMove } from "../moves.ts";
import { endingSeats, scoreBoard } from "../scoring.ts";
import type { Board, State } from "../state.ts";
import { BONUS, type Color, COLORS, countOf, ROWS, sum, TILE_NAMES, wallColumn } from "../tiles.ts";

/** `weight` is roughly the points at stake. */
export interface Remark {
  readonly weight: number;
  readonly text: string;
}

/** A move with the positions around it. `names` are by seat, as they stand within a sentence. */
interface Case {
  readonly before: State;
  readonly move: Move;
  readonly after: State;
  readonly names: readonly string[];
}

const onTable = ({ factories, center }: State, color: Color): number =>
  countOf([...factories.flat(), ...center], color);
const hasLineFor = (board: Board, color: Color): boolean =>
  ROWS.some((row) => !lineRefusal(board, row, color));
const leastCost = (state: State): number =>
  Math.min(...legalMoves(state).map((move) => previewMove(state, move).cost));
const isLastRound = (state: State): boolean => endingSeats(state).length > 0;

/** The points that the move adds to what the mover's full lines will score. */
function wallGain(before: State, after: State): number {
  const points = ({ boards }: State): number =>
    sum(scoreBoard(boards[before.turn], before.turn).map((step) => step.kind === "wall" ? step.points : 0));
  return points(after) - points(before);
}

/** The most that the seat to play can add on its wall with one move. */
function bestGain(state: State): number {
  return Math.max(0, ...legalMoves(state).map((move) => wallGain(state, applyMove(state, move))));
}

function* ownLine({ before, move: { color, to }, after }: Case): Generator<Remark> {
  const board = after.boards[before.turn];
  if (to === "floor") return;
  const held = board.lines[to].count, name = TILE_NAMES[color];
  if (held <= to) {
    const more = onTable(after, color) > to - held ? `, with enough ${name} left to fill it` : "";
    yield {
      weight: more ? 1.6 : 1,
      text: `It brings line ${to + 1} to ${held} of ${to + 1} ${name}${more}.`,
    };
    return;
  }
  const gain = wallGain(before, after);
  yield {
    weight: 0.8 + 0.6 * gain + 0.25 * to,
    text: `It fills line ${to + 1}, for ${count(gain, "point")} on the wall.`,
  };
  if (isLastRound(after) && !isLastRound(before)) {
    yield { weight: 6, text: `It completes row ${to + 1} of the wall, so the game ends with this round.` };
  }
  const { wall } = scoreBoard(board, before.turn).at(-1)!.board, column = wallColumn(to, color);
  const goals = [
    { what: `column ${column + 1}`, bonus: BONUS.column, has: wall.filter((cells) => cells[column]).length },
    {
      what: name,
      bonus: BONUS.color,
      has: wall.filter((cells, row) => cells[wallColumn(row, color)]).length,
    },
  ];
  for (const { what, bonus, has } of goals) {
    if (has === 5) yield { weight: 2 * bonus, text: `It earns the bonus for ${what}: ${bonus} points.` };
    else if (has >= 3 && !isLastRound(after)) {
      yield { weight: has, text: `It builds toward the bonus for ${what}: that makes ${has} of 5 tiles.` };
    }
  }
}

function* ownFloor({ before, move, after }: Case): Generator<Remark> {
  const { cost, takesMarker } = previewMove(before, move), board = before.boards[before.turn];
  const moves = legalMoves(before);
  if (moves.length === 1) yield { weight: Infinity, text: "It is the only move." };
  if (takesMarker && !isLastRound(after)) {
    yield { weight: 1.8, text: "It takes the marker, to start the next round." };
  }
  if (cost > 0 && cost === leastCost(before)) {
    yield {
      weight: 1.7,
      text: `Every move costs points on the floor, and none less than this one’s ${cost}.`,
    };
  }
  const unplaceable = (color: Color): boolean => onTable(before, color) > 0 && !hasLineFor(board, color);
  const risk = COLORS.find(unplaceable);
  if (cost === 0 && move.to !== "floor" && risk !== undefined) {
    yield { weight: 1.5, text: `It avoids the floor, where any ${TILE_NAMES[risk]} would have to go.` };
  }
  if (move.to !== "floor") return;
  const open = ROWS.filter((row) => !lineRefusal(board, row, move.color));
  const ending = open.find((to) => isLastRound(applyMove(before, { ...move, to })));
  if (ending !== undefined && !isLastRound(after)) {
    yield { weight: 3, text: `It avoids filling line ${ending + 1}, which would end the game.` };
  }
  const toCome = COLORS.filter((color) =>
    color !== move.color && (!isLastRound(after) || onTable(after, color) > 0)
  );
  const free = open.findLast((row) =>
    board.lines[row].count === 0 && toCome.some((color) => !lineRefusal(board, row, color))
  );
  if (free !== undefined) {
    yield { weight: 2, text: `It keeps line ${free + 1} free for another color.` };
  }
  yield {
    weight: 0,
    text: `It costs ${count(cost, "point")} on the floor, and leaves the lines as they are.`,
  };
}

/** The rivals' lines of `color` that the table had enough tiles to fill, and no longer has. */
function deniedLines(before: State, after: State, color: Color): { seat: number; row: number }[] {
  const had = onTable(before, color), left = onTable(after, color);
  return before.boards.flatMap(({ lines }, seat) =>
    ROWS.filter((row) => {
      const lacks = row + 1 - lines[row].count;
      return seat !== before.turn && lines[row].color === color && left < lacks && lacks <= had;
    }).map((row) => ({ seat, row }))
  );
}

function* rivals({ before, move: { color }, after, names }: Case): Generator<Remark> {
  if (after.phase !== "draft") return;
  for (const { seat, row } of deniedLines(before, after, color)) {
    yield {
      weight: 3 + before.boards[seat].lines[row].count / 2,
      text: `It denies ${names[seat]} line ${row + 1}: too few ${TILE_NAMES[color]} are left to fill it.`,
    };
  }
  const next = names[after.turn], least = leastCost(after);
  if (least >= 2) {
    yield {
      weight: 1 + least,
      text: `It leaves ${next} no move that costs less than ${least} points on the floor.`,
    };
  }
  for (const other of COLORS) {
    const pile = countOf(after.center, other);
    if (pile < 3 || hasLineFor(after.boards[after.turn], other)) continue;
    yield {
      weight: 0.8 * pile,
      text: `It leaves ${next} ${pile} ${TILE_NAMES[other]} in the center, and no line for them.`,
    };
  }
}

/** Everything that speaks for a legal move. There is always something. */
export function meritsOf(state: State, move: Move, names: readonly string[]): Remark[] {
  const played = { before: state, move, after: applyMove(state, move), names };
  return [...ownLine(played), ...ownFloor(played), ...rivals(played)];
}

/** Everything in which `move` falls short of `better`. */
export function faultsOf(state: State, move: Move, better: Move, names: readonly string[]): Remark[] {
  const after = applyMove(state, move), instead = applyMove(state, better);
  const board = after.boards[state.turn], faults: Remark[] = [];
  const add = (weight: number, text: string): void =>
    void faults.push({ weight, text: `The move played ${text}.` });

  const made = previewMove(state, move), missed = previewMove(state, better);
  const cost = made.cost - missed.cost, fewer = missed.placed - made.placed;
  if (fewer > 0) add(0.6 * fewer, `puts ${count(fewer, "tile")} fewer on the lines`);
  if (cost > 0) add(cost + 0.5, `costs ${count(cost, "point")} more on the floor`);
  const gain = wallGain(state, instead) - wallGain(state, after);
  if (gain > 0) add(gain, `adds ${count(gain, "point")} less on the wall`);
  if (isLastRound(after) && !isLastRound(instead)) add(5, "makes this round the last");
  const { to, color } = move;
  if (to !== "floor" && state.boards[state.turn].lines[to].count === 0) {
    const lacks = to + 1 - board.lines[to].count;
    if (lacks > onTable(after, color)) {
      add(
        1 + lacks / 2,
        `starts line ${to + 1} with too few ${TILE_NAMES[color]} left to fill it this round`,
      );
    }
  }
  for (const color of COLORS) {
    const left = onTable(after, color);
    if (left >= 3 && !hasLineFor(board, color) && hasLineFor(instead.boards[state.turn], color)) {
      add(0.8 * left, `leaves no line for the ${left} ${TILE_NAMES[color]} still to be taken`);
    }
  }
  for (const { seat, row } of deniedLines(state, instead, better.color)) {
    if (onTable(after, better.color) <= row - state.boards[seat].lines[row].count) continue;
    add(2, `leaves enough ${TILE_NAMES[better.color]} for ${names[seat]} to fill line ${row + 1}`);
  }
  const gift = bestGain(after) - bestGain(instead);
  if (gift >= 2 && instead.phase === "draft") {
    add(
      0.8 * gift,
      `leaves ${names[after.turn]} a pick worth ${count(bestGain(after), "point")} on the wall`,
    );
  }
  return faults;
}

function weightiest(remarks: readonly Remark[]): string | undefined {
  return remarks.toSorted((a, b) => b.weight - a.weight)[0]?.text;
}

/** Why `move` is good. Hint and the review both say this. */
export function reasonFor(state: State, move: Move, names: readonly string[]): string {
  return weightiest(meritsOf(state, move, names))!;
}

/** Where `move` falls short of `better`, if that can be seen without looking ahead. */
export function faultOf(
  state: State,
  move: Move,
  better: Move,
  names: readonly string[],
): string | undefined {
  return weightiest(faultsOf(state, move, better, names));
}
