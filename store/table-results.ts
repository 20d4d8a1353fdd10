/** Adding a table's finished game to the records of the people who played it. */
import { resultOf } from "../engine/azool/scoring.ts";
import { type Caller, gameAt, type Table } from "../engine/azool/table/table.ts";
import { namesAtTable } from "../engine/azool/table/view.ts";
import type { Db, Key, Transaction } from "./db.ts";
import { type Account, accountKey, type Forward, newAccount } from "./players.ts";
import { OpenRecord } from "./records.ts";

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
export async function findHolder(db: Db, tx: Transaction, id: string): Promise<Caller | null> {
  const holder = await resolve((key) => db.get(key), id);
  return holder && resolve((key) => tx.get(key), holder[0]);
}

/** Takes two checks a person, so with the table's own it stays within ten. */
export async function recordTable(db: Db, tx: Transaction, table: Table): Promise<void> {
  const { state } = gameAt(table);
  const { final, winners } = resultOf(state);
  const game = {
    kind: "azool",
    rounds: table.game,
    names: namesAtTable(table),
    seats: table.seats.map((seat) => seat.kind === "bot" ? seat.bot : "human"),
    scores: final!,
    playedAt: Date.now(),
  } as const;
  const done = new Set<string>();
  for (const [seat, held] of table.seats.entries()) {
    const player = held.kind === "human" && (await findHolder(db, tx, held.player))?.[0];
    // Two seats that became one player's, through a link, are still one game.
    if (!player || done.has(player)) continue;
    done.add(player);
    await (await OpenRecord.open(tx, player)).add({ ...game, seat, won: winners.includes(seat) });
  }
}
