/** Turns a step of the game into the pictures that show it, one after another. */
import type { Award } from "./PlayerBoard.tsx";
import { PILE_HEIGHT, spot } from "./spots.ts";
import { type Move, previewMove, type TilePick, tilesAt } from "../../../engine/azool/moves.ts";
import { scoreText, signed } from "../words.ts";
import type { Step } from "../../../engine/azool/game.ts";
import { type Run, type ScoreStep, standings } from "../../../engine/azool/scoring.ts";
import type { FloorPiece, State } from "../../../engine/azool/state.ts";
import { BONUS, type Color, countOf, ROWS, TILE_NAMES, wallColumn } from "../../../engine/azool/tiles.ts";
import { say } from "../../../words/say.ts";

export const FLIGHT_MS = 420;
const STAGGER_MS = 45;
const DEAL_STAGGER_MS = 18;
const PICK_MS = 450;
const WALL_MS = 950;
const FLOOR_MS = 480;
const BONUS_MS = 1100;

export interface Flight {
  readonly piece: FloorPiece;
  readonly from: string;
  readonly to: string;
  readonly delay: number;
  /** The tile is drawn at `to`, and must stay hidden there until it arrives. */
  readonly lands: boolean;
}

export interface Frame {
  readonly state: State;
  readonly ms: number;
  /** The seat that is moving or being scored. */
  readonly seat?: number;
  readonly flights?: readonly Flight[];
  readonly picked?: TilePick;
  readonly award?: Award;
  readonly caption?: string;
}

function flightTime(flights: readonly Flight[]): number {
  return FLIGHT_MS + Math.max(0, ...flights.map(({ delay }) => delay));
}

/** The tiles that a move carries to its seat's board or the lid, then those it pushes to the center. */
export function moveFlights(before: State, move: Move): Flight[] {
  const { from, color, to } = move, seat = before.turn, board = before.boards[seat];
  const { placed, takesMarker, floor } = previewMove(before, move);
  const flights: Flight[] = [];
  const fly = (piece: FloorPiece, from: string, to: string, lands: boolean): void => {
    flights.push({ piece, from, to, lands, delay: flights.length * STAGGER_MS });
  };
  let space = board.floor.length;
  const drop = (piece: FloorPiece, start: string): void => {
    if (space < floor.length) fly(piece, start, spot.floor(seat, space++), true);
    else if (piece !== "marker") fly(piece, start, spot.lid, false);
  };
  if (takesMarker) drop("marker", spot.marker);
  const tiles = tilesAt(before, from);
  const rank = (place: number): number => countOf(tiles.slice(0, place), tiles[place]);
  tiles.forEach((tile, place) => {
    if (tile !== color) return;
    const start = from === "center" ? spot.pile(color, rank(place)) : spot.factory(from, place);
    if (to === "floor" || rank(place) >= placed) drop(color, start);
    else fly(color, start, spot.line(seat, to, board.lines[to].count + rank(place)), true);
  });
  tiles.forEach((tile, place) => {
    if (tile === color || from === "center") return;
    const height = countOf(before.center, tile) + rank(place);
    fly(tile, spot.factory(from, place), spot.pile(tile, height), height < PILE_HEIGHT);
  });
  return flights;
}

function withScore(state: State, seat: number, score: number): State {
  return { ...state, boards: state.boards.with(seat, { ...state.boards[seat], score }) };
}

function withLid(state: State, color: Color, added: number): State {
  return { ...state, lid: state.lid.with(color, state.lid[color] + added) };
}

function scoreFrame(before: State, step: ScoreStep): Frame {
  const { seat, points } = step, caption = scoreText(step);
  const state: State = { ...before, boards: before.boards.with(seat, step.board) };
  if (step.kind === "floor") {
    const at = spot.floor(seat, step.space), award = { points, at, lit: [at] };
    // The floor is swept once its last space is charged.
    const swept = step.board.floor.length === 0 ? before.boards[seat].floor : [];
    const flights = swept.flatMap((piece, space) =>
      piece === "marker"
        ? []
        : [{ piece, from: spot.floor(seat, space), to: spot.lid, delay: 250, lands: false }]
    );
    const after = flights.reduce((state, { piece }) => withLid(state, piece, 1), state);
    return { state: after, seat, award, flights, caption, ms: swept.length > 0 ? WALL_MS : FLOOR_MS };
  }
  const { row, column, color, across, down } = step;
  const at = spot.wall(seat, row, column);
  const cells = ({ start, length }: Run): number[] => ROWS.slice(start, start + length);
  const lit = [
    ...cells(across).map((i) => spot.wall(seat, row, i)),
    ...cells(down).map((i) => spot.wall(seat, i, column)),
  ];
  const flights = ROWS.slice(0, row + 1).map((place) => ({
    piece: color,
    from: spot.line(seat, row, place),
    to: place === 0 ? at : spot.lid,
    delay: place === 0 ? 0 : 200 + place * STAGGER_MS,
    lands: place === 0,
  }));
  return {
    state: withLid(state, color, row),
    seat,
    award: { points, at, lit },
    flights,
    caption,
    ms: WALL_MS,
  };
}

function bonusFrames(scored: State): Frame[] {
  let state = scored;
  return standings(scored).flatMap(({ rows, columns, colors }, seat) => {
    const frame = (caption: string, points: number, cell: (i: number) => [number, number]): Frame => {
      const lit = ROWS.map((i) => spot.wall(seat, ...cell(i)));
      state = withScore(state, seat, state.boards[seat].score + points);
      return { state, seat, award: { points, at: lit[2], lit }, caption, ms: BONUS_MS };
    };
    return [
      ...rows.map((row) =>
        frame(say.azool.rowBonus({ change: signed(BONUS.row) }), BONUS.row, (i) => [row, i])
      ),
      ...columns.map((column) =>
        frame(say.azool.columnBonus({ change: signed(BONUS.column) }), BONUS.column, (i) => [i, column])
      ),
      ...colors.map((color) =>
        frame(
          say.azool.colorBonus({ color: TILE_NAMES[color], change: signed(BONUS.color) }),
          BONUS.color,
          (i) => [i, wallColumn(i, color)],
        )
      ),
    ];
  });
}

/**
 * `own` is a move made on this device, whose tiles were seen being picked. Without `motion` nothing flies,
 * but scoring is still shown tile by tile.
 */
export function framesOf(
  before: State,
  step: Step,
  { own, motion }: { own: boolean; motion: boolean },
): Frame[] {
  const { state } = step;
  if (step.kind === "score") {
    let shown = before;
    const frames = step.scoring.map((scoring) => {
      const frame = scoreFrame(shown, scoring);
      shown = frame.state;
      return motion ? frame : { ...frame, flights: [] };
    });
    return [{ state: before, ms: PICK_MS }, ...frames, ...state.phase === "over" ? bonusFrames(shown) : []];
  }
  if (step.kind === "deal") {
    const flights = state.factories
      .flatMap((tiles, factory) => tiles.map((piece, place) => ({ piece, to: spot.factory(factory, place) })))
      .map((tile, i) => ({ ...tile, from: spot.bag, delay: i * DEAL_STAGGER_MS, lands: true }));
    return motion ? [{ state, flights, ms: flightTime(flights) }] : [];
  }
  const { seat, move } = step, flights = moveFlights(before, move);
  return [
    ...own ? [] : [{ state: before, seat, picked: move, ms: PICK_MS }],
    ...motion ? [{ state, seat, flights, ms: flightTime(flights) + 120 }] : [],
  ];
}
