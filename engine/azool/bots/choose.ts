/** The bots' one entry. They are given a `State`, which holds no seed and no bag order. */
import { type Random, seededRandom } from "../../random.ts";
import type { Move } from "../moves.ts";
import { checkPhase, type State } from "../state.ts";
import { hardSearch } from "./hard.ts";
import { LOWER_RUNGS } from "./lineup.ts";
import { type Bot, rungOf } from "./names.ts";

/** Leaves room, within a second, for a worker's messages and a slow device's pauses. */
export const DEFAULT_MS = 800;

export interface BotOptions {
  /** The hard bot's time. By default `DEFAULT_MS`, or no limit if `nodes` is given. */
  readonly ms?: number;
  /** The positions that the hard bot may search. Given alone, it makes the move the same on every machine. */
  readonly nodes?: number;
  /** The weaker bots' chance. By default it follows from the position. */
  readonly random?: Random;
}

/** A legal move for the seat to play. It blocks while it thinks. */
export function chooseMove(state: State, bot: Bot, { ms, nodes, random }: BotOptions = {}): Move {
  checkPhase(state, "draft");
  const rung = rungOf(bot);
  if (rung === "bot10") {
    const budget = { ms: ms ?? (nodes === undefined ? DEFAULT_MS : Infinity), nodes: nodes ?? Infinity };
    return hardSearch(state, budget).move;
  }
  random ??= seededRandom(JSON.stringify([state.factories, state.center, state.bag]));
  return LOWER_RUNGS[rung](state, random);
}
