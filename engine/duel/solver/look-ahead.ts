/** A search that stops short of the end, and guesses the rest. */
import type { Position } from "../game.ts";
import { CELL_POINTS, ROOT, Tree } from "./tree.ts";

const MOST_POINTS = 1000;

/** The color that looks best, after looking one move further each time until `budget` positions are searched. */
export function lookAhead(position: Position, budget: number): number {
  const tree = new Tree();
  let searched = 0, color = 0, guessed = true;

  function search(node: number, depth: number, horizon: number, alpha: number, beta: number): number {
    searched++;
    const count = tree.expand(node, depth);
    for (let i = 0; i < count && alpha < beta && searched <= budget; i++) {
      const child = tree.child(depth, i), won = CELL_POINTS * tree.gain(child);
      let points = tree.rating(child);
      if (tree.left(child) > 0) {
        if (depth + 1 === horizon) guessed = true;
        else points = won - search(child, depth + 1, horizon, won - beta, won - alpha);
      }
      if (points <= alpha) continue;
      alpha = points;
      if (node === ROOT) color = tree.color(child);
    }
    return alpha;
  }

  tree.plant(position);
  let best = color;
  for (let horizon = 1; guessed; horizon++) {
    guessed = false;
    search(ROOT, 0, horizon, -MOST_POINTS, MOST_POINTS);
    if (searched > budget) break;
    best = color;
  }
  return best;
}
