/**
 * The hard bot for three or four players: a Monte Carlo tree search in which each seat plays for itself.
 * Alpha-beta would have to assume that the others gang up on one seat, and plays worse for it.
 */
import { seededRandom } from "../../random.ts";
import type { Move } from "../moves.ts";
import type { State } from "../state.ts";
import { sum } from "../tiles.ts";
import { POINT, type Weights } from "./judge.ts";
import { type Budget, MAX_MOVES, MOVE_BITS, MOVE_MASK, Position } from "./position.ts";

/** How many moves are considered, the best at first sight first. */
const ROOT_WIDTH = 20, WIDTH = 10;
/** In points: how readily a move that has been tried little is tried again. */
const EXPLORATION = 6;
/** The most that chance adds to a move's value in a playout. */
const NOISE = 1.5 * POINT;
/** Playouts stop at this many times the square of the tiles left: late in a round, more would only repeat. */
const PLAYOUTS = 50;

export interface Node {
  readonly move: number;
  /** Its share of its parent's tries before any results are in. */
  readonly prior: number;
  visits: number;
  /** The sum of its playouts' leads, for the seat that made the move. */
  total: number;
  children: Node[] | null;
}

export function newNode(listed: number, prior: number): Node {
  return { move: listed & MOVE_MASK, prior, visits: 0, total: 0, children: null };
}

function expand(position: Position, list: Int32Array, width: number): Node[] {
  const count = position.listMoves(list, 0, false, Infinity);
  position.nodes += count;
  const moves = [...list.subarray(0, count).sort().reverse().subarray(0, width)];
  // Close to halving for every point and a half, but without Math.exp, whose last bits differ by machine.
  const odds = moves.map((move) => {
    const root = 1 / (1 + (moves[0] - move >> MOVE_BITS) / (8 * POINT));
    return root * root * root * root;
  });
  const all = sum(odds);
  return moves.map((move, i) => newNode(move, odds[i] / all));
}

/** The PUCT rule. A move not yet tried is taken to be as good as the mean of the others. */
function select(children: Node[]): Node {
  let visits = 0, total = 0;
  for (const child of children) {
    visits += child.visits;
    total += child.total;
  }
  const urge = EXPLORATION * Math.sqrt(visits + 1);
  let best = children[0], top = -Infinity;
  for (const child of children) {
    const mean = child.visits > 0 ? child.total / child.visits : total / (visits || 1);
    const score = mean + urge * child.prior / (1 + child.visits);
    if (score > top) [best, top] = [child, score];
  }
  return best;
}

/** A function that plays one of `choices` out to the round's end, and returns each seat's lead until its next call. */
export function playoutsOf(position: Position): (choices: Node[]) => Float64Array {
  const random = seededRandom("playouts");
  const list = new Int32Array(MAX_MOVES), leads = new Float64Array(position.players);

  const playoutMove = (): number => {
    const count = position.listMoves(list, 0, true, Infinity);
    position.nodes += count;
    let best = 0, top = -Infinity;
    for (let i = 0; i < count; i++) {
      const value = list[i] >> MOVE_BITS;
      if (value + NOISE <= top) continue;
      const noisy = value + random(NOISE);
      if (noisy > top) [best, top] = [list[i] & MOVE_MASK, noisy];
    }
    return best;
  };

  /** Plays to the round's end, through the tree while it has moves, and leaves the outcome in `leads`. */
  const descend = (children: Node[] | null): void => {
    if (position.left === 0) return position.leads(leads);
    const node = children && select(children), move = node ? node.move : playoutMove();
    position.play(move);
    if (node && node.visits > 0 && position.left > 0) node.children ??= expand(position, list, WIDTH);
    descend(node && node.children);
    position.undo(move);
    if (!node) return;
    node.visits++;
    node.total += leads[position.turn];
  };

  return (choices) => {
    descend(choices);
    return leads;
  };
}

export function monteCarlo(state: State, budget: Budget, weights: Weights): { move: Move; nodes: number } {
  const deadline = performance.now() + budget.ms;
  const position = new Position(state, weights, budget), playOut = playoutsOf(position);
  const choices = expand(position, new Int32Array(MAX_MOVES), ROOT_WIDTH);
  let playouts = choices.length > 1 ? PLAYOUTS * position.left * position.left : 0;
  while (playouts-- > 0 && position.nodes < budget.nodes && performance.now() < deadline) playOut(choices);
  const { move } = choices.reduce((best, node) => node.visits > best.visits ? node : best);
  return { move: position.unpack(move), nodes: position.nodes };
}
