/** Apart from view.ts, so that a page can ask this without loading the table's rules. */
import type { TableView } from "./view.ts";

export function isYourTurn({ status, seat, turn, seats }: TableView): boolean {
  return status === "playing" && seat === turn && !seats[turn].standIn;
}
