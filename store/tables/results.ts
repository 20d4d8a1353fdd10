/** Adding a table's game to the records of the people who played it. */
import { rulesOf } from "../../engine/tables/games.ts";
import type { Seat, Table } from "../../engine/tables/table.ts";
import { namesAtTable } from "../../engine/tables/view.ts";
import type { Transaction } from "../db.ts";
import type { RecordedGame } from "../record/games.ts";
import { presentPlayer } from "../player/players.ts";
import { OpenRecord } from "../record/records.ts";

/** The player in whose record a seat's game belongs: nobody, unless they made a move in it. */
async function playerOf(tx: Transaction, seat: Seat): Promise<string | undefined> {
  return seat.kind === "human" && !seat.idle ? (await presentPlayer(tx, seat.player))?.id : undefined;
}

/** The game as it stands, for the record of the player at `seat`. If it is not over, they are resigning. */
function gameFor(table: Table, seat: number): RecordedGame {
  const seatsWhere = (test: (seat: Seat, index: number) => unknown): number[] =>
    table.seats.flatMap((other, index) => test(other, index) ? [index] : []);
  const helped = seatsWhere((other) => other.kind === "human" && (other.helped ?? other.standIn));
  const resigned = seatsWhere((other, index) =>
    (other.kind === "bot" && other.left) || (table.status !== "finished" && index === seat)
  );
  return {
    ...rulesOf(table).outcome(table.game, seat),
    names: namesAtTable(table),
    seats: table.seats.map((other) => other.kind === "bot" && !other.left ? other.bot : "human"),
    seat,
    playedAt: Date.now(),
    ...(helped.length > 0 && { helped }),
    ...(resigned.length > 0 && { resigned }),
  };
}

/** Takes two checks a person, so with the table's own it stays within ten. */
export async function recordTable(tx: Transaction, table: Table): Promise<void> {
  const players = await Promise.all(table.seats.map((seat) => playerOf(tx, seat)));
  await Promise.all(players.map(async (player, seat) => {
    // Two seats that became one player's, by pairing, are still one game.
    if (!player || players.indexOf(player) < seat) return;
    await (await OpenRecord.open(tx, player)).add(gameFor(table, seat));
  }));
}

export async function recordResignation(tx: Transaction, table: Table, seat: number): Promise<void> {
  const player = await playerOf(tx, table.seats[seat]);
  if (player) await (await OpenRecord.open(tx, player)).add(gameFor(table, seat));
}
