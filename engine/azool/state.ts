/** A position. It is plain JSON, is never changed in place, and holds only what every player may know. */
import { InputError } from "../errors.ts";
import { type Color, COLORS, ROWS, TILES_PER_COLOR } from "./tiles.ts";

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 4;

/** The pattern line of row `r` holds up to `r + 1` tiles. `color` is null while it is empty. */
export interface Line {
  readonly color: Color | null;
  readonly count: number;
}

export type FloorPiece = Color | "marker";

export interface Board {
  readonly lines: readonly Line[];
  /** By row, then column. */
  readonly wall: readonly (readonly boolean[])[];
  /** From the left; at most seven. */
  readonly floor: readonly FloorPiece[];
  /** Never includes the final bonuses: see `standings`. */
  readonly score: number;
}

/** What comes next: `applyDeal`, `applyMove`, `scoreRound`, or nothing. */
export type Phase = "deal" | "draft" | "score" | "over";

export interface State {
  readonly phase: Phase;
  /** The number of deals so far, so 1 during the first round. */
  readonly round: number;
  /** The seat that started this round, or that starts the one about to be dealt. */
  readonly first: number;
  readonly turn: number;
  /** The seat that took the marker this round, or null while it is in the center. */
  readonly marker: number | null;
  readonly factories: readonly (readonly Color[])[];
  /** Sorted by color. */
  readonly center: readonly Color[];
  /** Tiles of each color. The bag has no order: a deal is drawn from these counts. */
  readonly bag: readonly number[];
  readonly lid: readonly number[];
  readonly boards: readonly Board[];
  /** Each finished round's totals, by seat. */
  readonly scores: readonly (readonly number[])[];
}

export const EMPTY_LINE: Line = { color: null, count: 0 };

export function isIndex(value: unknown, length: number): value is number {
  return Number.isInteger(value) && (value as number) >= 0 && (value as number) < length;
}

export function checkPlayers(players: number): void {
  if (isIndex(players, MAX_PLAYERS + 1) && players >= MIN_PLAYERS) return;
  throw new InputError(
    "bad_players",
    `Azool is for ${MIN_PLAYERS} to ${MAX_PLAYERS} players, not ${players}.`,
    { reason: "azoolPlayers", least: MIN_PLAYERS, most: MAX_PLAYERS, players },
  );
}

/** The position before the first deal. */
export function initialState(players: number, first: number): State {
  checkPlayers(players);
  if (!isIndex(first, players)) {
    throw new InputError("bad_seat", `The first seat is 0 to ${players - 1}, not ${first}.`, {
      reason: "badFirst",
      last: players - 1,
      first,
    });
  }
  const board: Board = {
    lines: ROWS.map(() => EMPTY_LINE),
    wall: ROWS.map(() => COLORS.map(() => false)),
    floor: [],
    score: 0,
  };
  return {
    phase: "deal",
    round: 0,
    first,
    turn: first,
    marker: null,
    factories: Array.from({ length: 2 * players + 1 }, () => []),
    center: [],
    bag: COLORS.map(() => TILES_PER_COLOR),
    lid: COLORS.map(() => 0),
    boards: Array.from({ length: players }, () => board),
    scores: [],
  };
}

const PHASE_REASONS: Record<Phase, string> = {
  deal: "The next round has not been dealt.",
  draft: "The round is not over: there are still tiles to take.",
  score: "The round is over: no tile is left to take.",
  over: "The game is over.",
};

export function checkPhase(state: State, phase: Phase): void {
  if (state.phase === phase) return;
  throw new InputError(state.phase === "over" ? "game_over" : "wrong_phase", PHASE_REASONS[state.phase], {
    reason: "wrongPhase",
    phase: state.phase,
  });
}
