/** Apart from view.ts, so that a page can ask these without loading the table's rules. */
import type { TableView } from "./view.ts";

const REMATCH_MS = 10 * 60_000;

export function isOpen({ status }: Pick<TableView, "status">): boolean {
  return status === "waiting" || status === "playing";
}

/** Whether news may still come of a table: it is open, or it ended so lately that a rematch may follow. */
export function isCurrent(view: TableView): boolean {
  return isOpen(view) || (!view.rematch && view.quietFor < REMATCH_MS);
}

export function isYourTurn({ status, seat, turn, seats }: TableView): boolean {
  return status === "playing" && seat === turn && !seats[turn].standIn;
}
