/** Tables as the releases stored them, which marked absences on the seats and did not say of which moves. */
import type { Absence } from "./absences.ts";
import { FIRST_GAME, rulesOf } from "./games.ts";
import { type Seat, type Table, withoutNoShows } from "./table.ts";

type ReleasedSeat = Seat & { helped?: boolean; left?: { name: string; moves: number } };

export type StoredTable =
  | Table
  | Omit<Table, "kind" | "absences" | "seats"> & Partial<Pick<Table, "kind">> & { seats: ReleasedSeat[] };

export function upgraded(stored: StoredTable): Table {
  if ("absences" in stored) return stored;
  const kind = stored.kind ?? FIRST_GAME, absences: Absence[] = [];
  const seats = stored.seats.map(({ helped, left, ...seat }, index): Seat => {
    if (seat.kind === "human" && (helped ?? seat.standIn)) {
      absences.push({ seat: index, unsure: rulesOf({ kind }).moveCount(stored.game) });
    }
    if (seat.kind !== "bot" || !left) return seat;
    absences.push({ seat: index, left: left.moves });
    return { ...seat, leaver: left.name };
  });
  // A rematch seated everyone who was not away.
  const atRematch = seats.flatMap((seat) => seat.kind === "human" && !seat.standIn ? seat.player : []);
  const table = { ...stored, kind, seats, absences, ...(stored.rematch && { atRematch }) };
  return table.status === "finished" ? withoutNoShows(table) : table;
}
