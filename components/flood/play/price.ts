/** The price of help, in the words that are shown before it is taken. */
import type { Game } from "../../../browser/flood/game.ts";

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
