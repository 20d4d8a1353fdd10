/** Who must hear of a change to a table. */
import { isPresent, type Table } from "./table.ts";

export interface Call {
  /** Their ID when they were seated. They may have paired with another player since. */
  readonly player: string;
  readonly reason: "turn" | "invitation" | "rematch";
  readonly table: Table;
}

/** `before` is null for a new table. Someone who has the table in sight is not called. */
export function callsOf(before: Table | null, table: Table, now: number): Call[] {
  const newTurn = table.status === "playing" && (before?.status !== "playing" || before.game !== table.game);
  return table.seats.flatMap((seat, index): Call | [] => {
    if (seat.kind !== "human" || isPresent(table, seat, now)) return [];
    const { player, invited, standIn } = seat;
    // Invitations go out with a new table, whose opener is on the way to it.
    if (!before) return invited ? { player, reason: table.previous ? "rematch" : "invitation", table } : [];
    return newTurn && index === table.turn && !invited && !standIn ? { player, reason: "turn", table } : [];
  });
}
