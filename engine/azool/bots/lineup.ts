/** The nine bots under the hard one. None reads a clock. */
import type { Random } from "../../random.ts";
import type { Move } from "../moves.ts";
import type { State } from "../state.ts";
import { easyMove } from "./easy.ts";
import { hardSearch, plannerMove } from "./hard.ts";
import { mediumMove } from "./medium.ts";
import type { Rung } from "./names.ts";

type Player = (state: State, random: Random) => Move;

/**
 * The hard bot, cut short after `nodes` positions, or `crowdNodes` with three or four players. In `lapses` moves
 * of 100 it forgets about its rivals.
 */
function searcher(nodes: number, lapses: number, crowdNodes = nodes): Player {
  return (state, random) => {
    if (random(100) < lapses) return plannerMove(state);
    return hardSearch(state, { ms: Infinity, nodes: state.boards.length === 2 ? nodes : crowdNodes }).move;
  };
}

export const LOWER_RUNGS: Record<Exclude<Rung, "bot10">, Player> = {
  bot1: easyMove,
  bot2: (state, random) => mediumMove(state, random, 1.8),
  bot3: mediumMove,
  bot4: plannerMove,
  bot5: searcher(2500, 57),
  bot6: searcher(8000, 35),
  bot7: searcher(25_000, 19),
  bot8: searcher(70_000, 7),
  bot9: searcher(250_000, 0, 150_000),
};
