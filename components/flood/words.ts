/** Words that several of flood's screens use: the price of help, and a challenge. */
import type { Game } from "../../browser/flood/game.ts";
import { count } from "../../engine/words.ts";

/** What a win on this board would go without. */
export function stakes({ link: { kind }, outcome, report }: Game): string {
  // A win without help has the streak or the credit already.
  if (outcome.value === "won" && report.value && !report.value.assisted) return "stars";
  if (kind === "daily") return "stars or streak";
  return kind === "puzzle" ? "stars or credit" : "stars";
}

/** `what` is the help, such as "the solution". */
export function priceOf(game: Game, what: string): string {
  return `After ${what}, ${game.outcome.value ? "a retry" : "a win"} on this board earns no ${stakes(game)}.`;
}

/** What a challenge of `moves` on the board at `path` asks, as "beat 17 moves". A puzzle's par can only be matched. */
export function dare(path: string, moves: number, withHelp = false): string {
  const aim = `${path.startsWith("/puzzle/") ? "match" : "beat"} ${count(moves, "move")}`;
  return withHelp ? `${aim} (made with help)` : aim;
}
