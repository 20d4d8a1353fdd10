/** Apart from view.ts, so that a page can ask these without loading the table's rules. */
import type { GameKind } from "./games.ts";
import type { Table, TableRef } from "./table.ts";

/** What these questions need of a table's view. */
interface Glance extends Pick<Table, "status" | "turn"> {
  readonly seat: number | null;
  readonly seats: readonly { readonly standIn: boolean; readonly invited: boolean }[];
}

export const GAME_KINDS: readonly GameKind[] = ["azool", "duel"];

export const tablePath = ({ kind, id }: TableRef): string => `/${kind}/tables/${id}`;

export function isOpen({ status }: Pick<Table, "status">): boolean {
  return status === "waiting" || status === "playing";
}

/** Whether the reader has been invited, and has yet to answer. */
export function isInvitation(view: Glance): boolean {
  return isOpen(view) && view.seat !== null && view.seats[view.seat].invited;
}

export function isYourTurn({ status, seat, turn, seats }: Glance): boolean {
  return status === "playing" && seat === turn && !seats[turn].standIn;
}
