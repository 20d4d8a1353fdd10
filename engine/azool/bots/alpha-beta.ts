/** The hard bot for two players: alpha-beta, deepened until it sees the round's end or its budget is spent. */
import type { Move } from "../moves.ts";
import type { State } from "../state.ts";
import type { Weights } from "./judge.ts";
import {
  type Budget,
  budgetBits,
  type Goal,
  MAX_MOVES,
  MAX_PLIES,
  MOVE_BITS,
  MOVE_MASK,
  Position,
} from "./position.ts";

interface Analysis {
  readonly move: Move;
  /** The lead that the seat can count on, in `POINT`s. */
  readonly value: number;
  /** Whether the search saw the end of the round wherever it mattered. */
  readonly solved: boolean;
  readonly nodes: number;
}

export const INFINITE = 1 << 20;
/** The depth stored for a value that no deeper search would change. */
const SOLVED = 63;
const LOWER = 1, UPPER = 2;
const NODES_BETWEEN_CLOCKS = 1024;
/** Moves after this many are first searched two plies less deep. */
const FULL_DEPTH_MOVES = 3;

export class Search {
  best = 0;
  value = 0;
  stopped = false;
  /** How many times a line was cut short of the round's end. */
  guesses = 0;
  readonly position: Position;

  private readonly deadline: number;
  private readonly maxNodes: number;
  private nextClock = 0;
  private readonly moves = new Int32Array(MAX_MOVES * MAX_PLIES);
  /** Three numbers an entry: a second hash, the value, and the move with its depth and bounds. */
  private readonly table: Int32Array;
  private readonly shift: number;

  constructor(state: State, budget: Budget, weights: Weights, goal?: Goal) {
    this.deadline = performance.now() + budget.ms;
    this.maxNodes = budget.nodes;
    this.position = new Position(state, weights, budget, goal);
    // Most positions are leaves, which are not stored.
    const bits = budgetBits(budget) - 5;
    this.table = new Int32Array(3 << bits);
    this.shift = 32 - bits;
  }

  private isSpent(): boolean {
    const { nodes } = this.position;
    if (nodes >= this.maxNodes) return true;
    if (nodes < this.nextClock) return false;
    this.nextClock = nodes + NODES_BETWEEN_CLOCKS;
    return performance.now() >= this.deadline;
  }

  /** The best value one move on, which needs no move to be played. */
  private glance(ply: number, beta: number): number {
    const { position, moves } = this;
    const start = ply * MAX_MOVES, end = position.listMoves(moves, start, true, beta);
    let best = moves[start];
    for (let i = start + 1; i < end; i++) best = Math.max(best, moves[i]);
    position.nodes += end - start;
    if (!position.isLast(best)) this.guesses++;
    return best >> MOVE_BITS;
  }

  /** A principal variation search. Its value means nothing once `stopped` is set. */
  search(depth: number, ply: number, alpha: number, beta: number): number {
    if (depth <= 1) return this.glance(ply, beta);
    this.stopped = this.isSpent();
    if (this.stopped) return 0;
    const { position, moves, table } = this;
    const slot = 3 * (position.hash(0x9e3779b1 | 0) >>> this.shift), check = position.hash(0x85ebca6b | 0);
    let favorite = -1;
    if (ply === 0) favorite = this.best;
    else if (table[slot] === check) {
      const value = table[slot + 1], entry = table[slot + 2], known = entry >> MOVE_BITS + 2;
      const bounds = entry >> MOVE_BITS & 3;
      if (
        known >= depth && (bounds === (LOWER | UPPER) || (bounds === LOWER ? value >= beta : value <= alpha))
      ) {
        if (known !== SOLVED) this.guesses++;
        return value;
      }
      favorite = entry & MOVE_MASK;
    }

    const guesses = this.guesses, oldAlpha = alpha;
    const start = ply * MAX_MOVES, end = position.listMoves(moves, start, false, INFINITE);
    let best = -INFINITE, bestMove = 0;
    for (let i = start; i < end && alpha < beta; i++) {
      const listed = pickNext(moves, i, end, favorite), move = listed & MOVE_MASK;
      let value = listed >> MOVE_BITS;
      if (position.isLast(move)) position.nodes++;
      else {
        position.play(move);
        const rank = i - start;
        const reduction = depth < 3 || rank < FULL_DEPTH_MOVES ? 0 : 2;
        if (rank > 0) {
          const before = this.guesses;
          value = -this.search(depth - 1 - reduction, ply + 1, -alpha - 1, -alpha);
          if (value > alpha && reduction > 0 && this.guesses > before) {
            value = -this.search(depth - 1, ply + 1, -alpha - 1, -alpha);
          }
        }
        if (rank === 0 || (value > alpha && value < beta)) {
          value = -this.search(depth - 1, ply + 1, -beta, -alpha);
        }
        position.undo(move);
        if (this.stopped) return 0;
      }
      if (value <= best) continue;
      best = value;
      bestMove = move;
      alpha = Math.max(alpha, value);
      if (ply === 0) {
        this.best = move;
        this.value = value;
      }
    }
    const bounds = (best > oldAlpha ? LOWER : 0) | (best < beta ? UPPER : 0);
    table[slot] = check;
    table[slot + 1] = best;
    table[slot + 2] = ((this.guesses === guesses ? SOLVED : depth) << 2 | bounds) << MOVE_BITS | bestMove;
    return best;
  }
}

/** Brings the next move to try to place `i`. Most nodes need only a few, so the list is never fully sorted. */
function pickNext(moves: Int32Array, i: number, end: number, favorite: number): number {
  let pick = i;
  for (let j = i; j < end; j++) {
    if ((moves[j] & MOVE_MASK) === favorite) {
      pick = j;
      break;
    }
    if (moves[j] > moves[pick]) pick = j;
  }
  const move = moves[pick];
  moves[pick] = moves[i];
  return move;
}

export function alphaBeta(state: State, budget: Budget, weights: Weights): Analysis {
  const search = new Search(state, budget, weights);
  const { position } = search;
  const [first] = position.rankedMoves();
  search.best = first & MOVE_MASK;
  search.value = first >> MOVE_BITS;
  let depth = 1, solved = false;
  while (!solved && depth < SOLVED - 1) {
    search.guesses = 0;
    search.search(depth + 1, 0, -INFINITE, INFINITE);
    if (search.stopped) break;
    solved = search.guesses === 0;
    depth++;
  }
  return { move: position.unpack(search.best), value: search.value, solved, nodes: position.nodes };
}
