/** Adding a table's game to the records of the people who played it. */
import { resultOf } from "../../engine/azool/scoring.ts";
import { type Caller, gameAt, type Seat, type Table } from "../../engine/tables/table.ts";
import { namesAtTable } from "../../engine/tables/view.ts";
import type { Key, Transaction } from "../db.ts";
import type { AzoolGame } from "../record/games.ts";
import { type Account, accountKey, type Forward, newAccount } from "../player/players.ts";
import { OpenRecord } from "../record/records.ts";

async function resolve(read: (key: Key) => Promise<unknown>, id: string | null): Promise<Caller | null> {
  while (id !== null) {
    const account = await read(accountKey(id)) as Account | Forward | null ?? newAccount(id);
    if (!("movedTo" in account)) return [id, ...account.formerIds];
    id = account.movedTo;
  }
  return null;
}

/**
 * The IDs of the player that a seat's ID has become, or null if they were deleted. It takes one check: a
 * forward never changes, so only the account at the end of the forwards needs one.
 */
export async function findHolder(tx: Transaction, id: string): Promise<Caller | null> {
  const holder = await resolve((key) => tx.peek(key), id);
  return holder && resolve((key) => tx.get(key), holder[0]);
}

/** The player in whose record a seat's game belongs: nobody, unless they made a move in it. */
async function playerOf(tx: Transaction, seat: Seat): Promise<string | undefined> {
  return seat.kind === "human" && !seat.idle ? (await findHolder(tx, seat.player))?.[0] : undefined;
}

/** The game as it stands, for the record of the player at `seat`. If it is not over, they are resigning. */
function gameFor(table: Table, seat: number): AzoolGame {
  const { state } = gameAt(table);
  const { final, winners } = resultOf(state);
  const seatsWhere = (test: (seat: Seat, index: number) => unknown): number[] =>
    table.seats.flatMap((other, index) => test(other, index) ? [index] : []);
  const helped = seatsWhere((other) => other.kind === "human" && (other.helped ?? other.standIn));
  const resigned = seatsWhere((other, index) =>
    (other.kind === "bot" && other.left) || (!final && index === seat)
  );
  return {
    kind: "azool",
    rounds: table.game,
    names: namesAtTable(table),
    seats: table.seats.map((other) => other.kind === "bot" && !other.left ? other.bot : "human"),
    seat,
    scores: final ?? state.boards.map(({ score }) => score),
    won: winners.includes(seat),
    playedAt: Date.now(),
    ...(helped.length > 0 && { helped }),
    ...(resigned.length > 0 && { resigned }),
  };
}

/** Takes two checks a person, so with the table's own it stays within ten. */
export async function recordTable(tx: Transaction, table: Table): Promise<void> {
  const players = await Promise.all(table.seats.map((seat) => playerOf(tx, seat)));
  await Promise.all(players.map(async (player, seat) => {
    // Two seats that became one player's, through a link, are still one game.
    if (!player || players.indexOf(player) < seat) return;
    await (await OpenRecord.open(tx, player)).add(gameFor(table, seat));
  }));
}

export async function recordResignation(tx: Transaction, table: Table, seat: number): Promise<void> {
  const player = await playerOf(tx, table.seats[seat]);
  if (player) await (await OpenRecord.open(tx, player)).add(gameFor(table, seat));
}
