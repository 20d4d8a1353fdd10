/** What a client may know of a table. Every field is named here, so that nothing stored leaks by default. */
import { botName, numbered } from "../bots/names.ts";
import { standInWait } from "./seats.ts";
import { type Caller, type Seat, seatOf, type Status, type Table } from "./table.ts";

export interface SeatView {
  readonly kind: Seat["kind"];
  readonly name: string;
  readonly standIn: boolean;
}

export interface TableView extends Pick<Table, "id" | "version" | "relaxed" | "turn" | "game" | "rematch"> {
  readonly status: Status;
  readonly seats: readonly SeatView[];
  /** The caller's, or null for a spectator. */
  readonly seat: number | null;
  /** Milliseconds until a bot may stand in for the person to play. A duration, since clocks differ. */
  readonly standInWait: number | null;
}

/** A player's open tables. */
export interface Lobby {
  /** The name that the player last gave, or "". */
  name: string;
  tables: TableView[];
}

/** A name for each seat. One that repeats is numbered, so that the players can be told apart. */
export function namesAtTable({ seats }: Table): string[] {
  const names: string[] = [];
  for (const seat of seats) {
    if (seat.kind === "empty") {
      names.push("Empty seat");
      continue;
    }
    const given = seat.kind === "human" ? seat.name : botName(seat.bot);
    let name = given;
    for (let count = 2; names.includes(name); count++) name = numbered(given, count);
    names.push(name);
  }
  return names;
}

export function viewOf(table: Table, caller: Caller, now: number): TableView {
  const { id, version, relaxed, status, turn, game, rematch } = table;
  const names = namesAtTable(table);
  return {
    id,
    version,
    relaxed,
    status,
    turn,
    game,
    rematch,
    seats: table.seats.map((seat, index) => ({
      kind: seat.kind,
      name: names[index],
      standIn: seat.kind === "human" && seat.standIn,
    })),
    seat: seatOf(table, caller),
    standInWait: standInWait(table, now),
  };
}
