/** Perfect play. Margins are seat 0's cells less seat 1's at the end, whoever is to move. */
import { CELLS, COLORS } from "../board.ts";
import { legalMoves, marginOf, play, type Position } from "../game.ts";
import { Table } from "./table.ts";
import { ROOT, Tree } from "./tree.ts";

export interface Solution {
  margin: number;
  /** A color that keeps the margin, or null if the game is over. */
  best: number | null;
}

/** The rival is seldom sure of more than three cells, so they are counted only where that could settle a node. */
const NEAR_MISS = 6;

/** It remembers what it has proven until it is asked about another board, so keep one for a whole game. */
export class Solver {
  /** How many positions it has searched. */
  searched = 0;
  readonly #tree = new Tree();
  readonly #table = new Table(this.#tree.words);
  readonly #breadth: number;
  #cells = "";

  /** With a `breadth`, it tries only that many of the likeliest moves in each position, and its answers are guesses. */
  constructor(breadth: number = COLORS) {
    this.#breadth = breadth;
  }

  /** The margin with perfect play. A good `guess` saves time. */
  margin(position: Position, guess = 2): number {
    let lower = -CELLS, upper = CELLS;
    while (lower < upper) {
      const goal = guess === lower ? guess + 1 : guess;
      guess = this.#bound(position, goal);
      if (guess >= goal) lower = guess;
      else upper = guess;
    }
    return lower;
  }

  /** Whether the margin with perfect play is `margin` or more. This is quicker than finding it. */
  isAtLeast(position: Position, margin: number): boolean {
    return this.#bound(position, margin) >= margin;
  }

  /** Whether perfect play draws. Most boards favor seat 0, and so fail the first test. */
  isFair(position: Position): boolean {
    return !this.isAtLeast(position, 1) && this.isAtLeast(position, 0);
  }

  /** Whether `color` keeps the `margin` that perfect play gives from `position`. */
  keeps(position: Position, color: number, margin: number): boolean {
    const next = play(position, color);
    return position.turn === 0 ? this.isAtLeast(next, margin) : !this.isAtLeast(next, margin + 1);
  }

  solve(position: Position): Solution {
    const margin = this.margin(position);
    return {
      margin,
      best: legalMoves(position).find((color) => this.keeps(position, color, margin)) ?? null,
    };
  }

  /** A lower bound on the margin that is `goal` or more, or else an upper bound that is less. */
  #bound(position: Position, goal: number): number {
    if (this.#cells !== "" && this.#cells !== position.cells) this.#table.clear();
    this.#cells = position.cells;
    this.#tree.plant(position);
    const lead = marginOf(position);
    return position.turn === 0
      ? lead + this.#search(ROOT, 0, goal - lead)
      : lead - this.#search(ROOT, 0, lead - goal + 1);
  }

  /**
   * Null-window alpha-beta. A node's value is how many more of the free cells its mover wins than the rival. The
   * answer is a lower bound on it that is `goal` or more, or else an upper bound that is less.
   */
  #search(node: number, depth: number, goal: number): number {
    const tree = this.#tree, table = this.#table;
    let upper = tree.left(node), lower = 0 - upper;
    if (lower >= goal) return lower;
    if (upper < goal) return upper;
    if (upper - goal < NEAR_MISS) {
      upper -= 2 * tree.sureForRival(node);
      if (upper < goal) return upper;
    }
    const entry = table.entryOf(node);
    if (table.holds(entry, node)) {
      lower = table.lower(entry);
      upper = table.upper(entry);
      if (lower >= goal) return lower;
      if (upper < goal) return upper;
    }
    this.searched++;
    const count = Math.min(tree.expand(node, depth, goal), this.#breadth);
    let best = -CELLS;
    for (let i = 0; i < count && best < goal; i++) {
      const child = tree.child(depth, i), gain = tree.gain(child);
      best = Math.max(best, gain - this.#search(child, depth + 1, gain - goal + 1));
    }
    if (best >= goal) table.store(entry, node, best, upper);
    else table.store(entry, node, lower, best);
    return best;
  }
}
