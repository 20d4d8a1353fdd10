/** A day's result as text to paste. It shows the count and the stars, and nothing of the board or the moves. */
import { count } from "../words.ts";
import type { GameReceipt } from "./result.ts";

export function dailyText(date: string, moves: number, assisted: boolean, receipt?: GameReceipt): string {
  const lines = [`Color Match daily ${date}`, `${count(moves, "move")}${assisted ? ", assisted" : ""}`];
  if (receipt) lines[1] += ` (target ${receipt.target}) ${"⭐".repeat(receipt.stars)}`.trimEnd();
  if (receipt?.daily?.streak) lines.push(`🔥 ${receipt.daily.streak}-day streak`);
  return lines.join("\n");
}
