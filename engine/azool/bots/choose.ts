/** The bots' one entry. They are given a `State`, which holds no seed and no bag order. */
import { type Random, seededRandom } from "../../random.ts";
import type { Move } from "../moves.ts";
import { checkPhase, type State } from "../state.ts";
import { hardSearch, usualNodes } from "./hard.ts";
import { LOWER_BOTS } from "./lineup.ts";
import { type Bot, lineupName } from "./names.ts";

export interface BotOptions {
  /** A limit on the hard bot's time, in place of its usual count of positions. */
  readonly ms?: number;
  /** Another count of positions for the hard bot. Without `ms`, its move is the same on every machine. */
  readonly nodes?: number;
  /** The weaker bots' chance. By default it follows from the position. */
  readonly random?: Random;
}

/** A legal move for the seat to play. It blocks while it thinks. */
export function chooseMove(state: State, bot: Bot, { ms, nodes, random }: BotOptions = {}): Move {
  checkPhase(state, "draft");
  const name = lineupName(bot);
  if (name === "bot10") {
    nodes ??= ms === undefined ? usualNodes(state) : Infinity;
    return hardSearch(state, { ms: ms ?? Infinity, nodes }).move;
  }
  random ??= seededRandom(JSON.stringify([state.factories, state.center, state.bag]));
  return LOWER_BOTS[name](state, random);
}
