/** What a client may know of a table. Every field is named here, so that nothing stored leaks by default. */
import { isSameName } from "../groups/names.ts";
import { numbered } from "../name.ts";
import { type Absence, absenceOf } from "./absences.ts";
import { type GameKind, rulesOf } from "./games.ts";
import type { Reaction } from "./reactions.ts";
import { standInWait } from "./seats.ts";
import {
  type Caller,
  changedAt,
  holds,
  isPresent,
  openerOf,
  revisionOf,
  type Seat,
  seatOf,
  type Status,
  type Table,
  winnerOf,
} from "./table.ts";

/** A reaction is sent for this long, which is enough for a page that has no stream. */
const REACTION_MS = 10_000;

export interface SeatView {
  readonly kind: Seat["kind"];
  readonly name: string;
  readonly standIn: boolean;
  /** Its player has the table's page in sight. */
  readonly present: boolean;
  readonly invited: boolean;
  readonly reaction: Reaction | null;
  /** Who left the seat during the game, and how many moves it had by then. */
  readonly left: { readonly name: string; readonly moves: number } | null;
}

export interface TableView extends Pick<Table, "id" | "version" | "relaxed" | "turn" | "game" | "rematch"> {
  /** Which game is played: the table's page is `/${kind}/tables/${id}`. */
  readonly kind: GameKind;
  /** Rises with `version`, and with what leaves that alone. Of two views, the one with more is the later. */
  readonly revision: number;
  readonly status: Status;
  readonly seats: readonly SeatView[];
  /** The caller's, or null for a spectator. */
  readonly seat: number | null;
  readonly brisk: boolean;
  /** The seat of the player who may free seats, and from whom invitations come. */
  readonly opener: number;
  /** Whether it follows another table. */
  readonly isRematch: boolean;
  /** Whether the caller has a seat at the table that follows, and its game is still to be played. */
  readonly rematchWaits: boolean;
  readonly declined: Table["declined"] | null;
  readonly absences: readonly Absence[];
  /** The seat that has won because every opponent left. */
  readonly winner: number | null;
  /** Milliseconds until a bot may stand in for the person to play. A duration, since clocks differ. */
  readonly standInWait: number | null;
  /** Milliseconds since `version` rose. */
  readonly quietFor: number;
  /** The game has ended, and the caller has yet to see how. */
  readonly missedEnd: boolean;
}

/** A player's tables: the open ones, and some that have lately ended. */
export interface Lobby {
  /** The name that the player last gave, or "". */
  name: string;
  tables: TableView[];
}

/** `given`, numbered if it reads like one of `taken`, so that the players can be told apart. */
function distinct(given: string, taken: readonly string[]): string {
  let name = given;
  for (let count = 2; taken.some((other) => isSameName(other, name)); count++) name = numbered(given, count);
  return name;
}

/** The names for the game's transcript, in which a seat keeps the name of a player who left it. */
export function namesAtTable(table: Table): string[] {
  const { bots } = rulesOf(table), names: string[] = [];
  for (const seat of table.seats) {
    if (seat.kind === "empty") names.push("Empty seat");
    else if (seat.kind === "human") names.push(distinct(seat.name, names));
    else names.push(distinct(seat.leaver ?? bots[seat.bot], names));
  }
  return names;
}

function seatViews(table: Table, now: number): SeatView[] {
  const { bots } = rulesOf(table), names = namesAtTable(table);
  return table.seats.map((seat, index) => {
    const human = seat.kind === "human" ? seat : undefined;
    const moves = absenceOf(table.absences, index)?.left;
    const left = moves === undefined ? null : { name: names[index], moves };
    if (seat.kind === "bot" && left) names[index] = distinct(bots[seat.bot], names);
    return {
      kind: seat.kind,
      name: names[index],
      standIn: human?.standIn ?? false,
      present: human ? isPresent(table, human, now) : false,
      invited: human?.invited ?? false,
      reaction: human?.reaction && now - human.reaction.at < REACTION_MS ? human.reaction : null,
      left,
    };
  });
}

export function viewOf(table: Table, caller: Caller, now: number): TableView {
  const { id, kind, version, relaxed, status, turn, game, rematch, absences } = table;
  return {
    id,
    kind,
    version,
    revision: revisionOf(table),
    relaxed,
    status,
    turn,
    game,
    rematch,
    brisk: table.brisk ?? false,
    opener: openerOf(table),
    isRematch: table.previous !== undefined,
    rematchWaits: table.atRematch?.some((player) => caller.includes(player)) ?? false,
    declined: table.declined ?? null,
    absences,
    winner: winnerOf(table) ?? null,
    seats: seatViews(table, now),
    seat: seatOf(table, caller),
    standInWait: standInWait(table, now),
    quietFor: Math.max(0, now - changedAt(table)),
    missedEnd: table.seats.some((seat) => holds(seat, caller) && seat.missedEnd),
  };
}
