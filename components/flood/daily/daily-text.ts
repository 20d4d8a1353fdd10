/** A day's result as text to paste. It shows how well each move went, and nothing of the board or the colors. */
import { count } from "../../../engine/words.ts";
import type { GameReceipt } from "../../../engine/flood/result.ts";

const ROW = 10;
const MOST_SQUARES = 6 * ROW;

export interface DailyWin {
  date: string;
  moves: number;
  assisted: boolean;
  receipt?: Pick<GameReceipt, "target" | "stars" | "daily">;
  /** Whether each move cost one, by the review. */
  losses?: boolean[];
}

function stripOf(losses: boolean[]): string[] {
  const squares = losses.slice(0, MOST_SQUARES).map((lost) => lost ? "🟨" : "🟩");
  const rows: string[] = [];
  for (let from = 0; from < squares.length; from += ROW) rows.push(squares.slice(from, from + ROW).join(""));
  return losses.length > MOST_SQUARES ? [...rows, `and ${losses.length - MOST_SQUARES} more`] : rows;
}

export function dailyText({ date, moves, assisted, receipt, losses = [] }: DailyWin): string {
  const score = `${count(moves, "move")}${assisted ? ", assisted" : ""}`;
  const streak = receipt?.daily?.streak;
  return [
    `Color Match daily ${date}`,
    receipt ? `${score} (target ${receipt.target}) ${"⭐".repeat(receipt.stars)}`.trimEnd() : score,
    ...stripOf(losses),
    ...streak ? [`🔥 ${streak}-day streak`] : [],
  ].join("\n");
}
