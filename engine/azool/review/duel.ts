/** Values for two players: the hard bot's alpha-beta, with a true value for several moves and not one. */
import { INFINITE, Search } from "../bots/alpha-beta.ts";
import { weightsFor } from "../bots/hard.ts";
import { POINT } from "../bots/judge.ts";
import { MOVE_BITS, MOVE_MASK } from "../bots/position.ts";
import type { State } from "../state.ts";
import { bestOf, CHOICES, playLine, type Valued, type Valuer } from "./valuer.ts";

/** Moves after this many are first searched two plies less deep. */
const FULL_DEPTH_MOVES = 8;
/** A search one ply deeper takes about this many times the positions of all those before. */
const GROWTH = 3;

/** It searches about `nodes` positions. A depth once begun is finished, so that all values can be compared. */
export function duelValuer(state: State, nodes: number): Valuer {
  const search = new Search(state, { ms: Infinity, nodes: Infinity }, weightsFor(state), "points");
  const { position } = search, seat = state.turn;
  let depth = 0;

  function after(listed: number, plies: number, alpha: number, beta: number): number {
    const move = listed & MOVE_MASK;
    if (position.isLast(move)) return listed >> MOVE_BITS;
    position.play(move);
    const value = -search.search(plies, 1, -beta, -alpha);
    position.undo(move);
    return value;
  }

  function value(listed: number): Valued {
    const guesses = search.guesses, lead = after(listed, depth, -INFINITE, INFINITE) / POINT;
    return { listed, leads: seat === 0 ? [lead, -lead] : [-lead, lead], solved: search.guesses === guesses };
  }

  function beats(listed: number, rank: number, { leads }: Valued): boolean {
    const bar = leads[seat] * POINT,
      passes = (plies: number): boolean => after(listed, plies, bar, bar + 1) > bar;
    return (depth < 3 || rank < FULL_DEPTH_MOVES || passes(depth - 2)) && passes(depth);
  }

  function bestReply(): number {
    // The search names its best move only from two plies up.
    search.search(Math.max(2, depth), 0, -INFINITE, INFINITE);
    return search.best;
  }

  let order = position.rankedMoves(), best: Valued[];
  do {
    depth++;
    search.guesses = 0;
    best = [];
    const promising: number[] = [];
    for (const [rank, listed] of order.entries()) {
      if (best.length === CHOICES && !beats(listed, rank, best.at(-1)!)) continue;
      best = bestOf([...best, value(listed)], seat);
      promising.push(listed);
    }
    order = [...new Set([...best.map(({ listed }) => listed), ...promising, ...order])];
  } while (search.guesses > 0 && position.nodes * GROWTH < nodes);
  return { position, best, value, line: ({ listed }) => playLine(position, listed, bestReply) };
}
