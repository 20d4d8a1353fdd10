/** Apart from view.ts, so that a page can ask these without loading the table's rules. */
import type { Table, TableRef } from "./table.ts";

const REMATCH_MS = 10 * 60_000;

/** What these questions need of a table's view. */
interface Glance extends Pick<Table, "status" | "turn" | "rematch"> {
  readonly seat: number | null;
  readonly seats: readonly { readonly standIn: boolean }[];
  readonly quietFor: number;
}

export const tablePath = ({ kind, id }: TableRef): string => `/${kind}/tables/${id}`;

export function isOpen({ status }: Pick<Table, "status">): boolean {
  return status === "waiting" || status === "playing";
}

/** Whether news may still come of a table: it is open, or it ended so lately that a rematch may follow. */
export function isCurrent(view: Glance): boolean {
  return isOpen(view) || (!view.rematch && view.quietFor < REMATCH_MS);
}

export function isYourTurn({ status, seat, turn, seats }: Glance): boolean {
  return status === "playing" && seat === turn && !seats[turn].standIn;
}
