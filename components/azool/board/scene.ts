/** What the board view shows at one moment of its playback. */
import type { Step } from "../../../engine/azool/game.ts";
import { endingSeats } from "../../../engine/azool/scoring.ts";
import type { State } from "../../../engine/azool/state.ts";
import { type Frame, moveFlights } from "./frames.ts";

export interface Scene {
  readonly state: State;
  /** Undefined once the picture has caught up with the game. */
  readonly frame?: Frame;
  /** The steps seen so far: a move once its tiles leave, a score once it has been counted. */
  readonly told: readonly Step[];
  /** The seat that is to move, is moving or is being scored. */
  readonly active?: number;
  readonly scoring: boolean;
  readonly over: boolean;
  readonly lastRound: boolean;
  /** One of this device's seats is to move, and the picture has caught up. */
  readonly myTurn: boolean;
}

/** `index` is the step being shown, and `seats` move on this device. */
export function sceneOf(
  steps: readonly Step[],
  index: number,
  frame: Frame | undefined,
  seats: readonly number[],
): Scene {
  const step = steps[index], state = frame?.state ?? step.state;
  const scoring = frame !== undefined && step.kind === "score";
  const toMove = state.phase === "draft" ? state.turn : undefined;
  return {
    state,
    frame,
    told: steps.slice(0, scoring || frame?.picked ? index : index + 1),
    active: frame ? frame.seat : toMove,
    scoring,
    over: state.phase === "over",
    lastRound: scoring ? step.state.phase === "over" : endingSeats(state).length > 0,
    myTurn: !frame && toMove !== undefined && seats.includes(toMove),
  };
}

export function movesTold({ told }: Scene): number {
  return told.filter((step) => step.kind === "move").length;
}

/** The index of the last step before move number `moves + 1`. */
export function stepAfter(steps: readonly Step[], moves: number): number {
  const next = steps.findIndex((step) => step.kind === "move" && moves-- === 0);
  return (next < 0 ? steps.length : next) - 1;
}

/** The spots that each seat's latest move of this round filled. */
export function markedSpots({ told, state, scoring }: Scene): string[] {
  if (scoring) return [];
  const roundStart = told.findLastIndex((step) => step.kind !== "move") + 1;
  const from = Math.max(roundStart, told.length - state.boards.length);
  return told.slice(from).flatMap((step, i) =>
    step.kind === "move" ? moveFlights(told[from + i - 1].state, step.move).map(({ to }) => to) : []
  );
}
