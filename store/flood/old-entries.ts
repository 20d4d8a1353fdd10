import { dateOfBoard } from "../../engine/groups/links.ts";
import type { Db, Transaction } from "../db.ts";
import { readHistory } from "../record/history.ts";
import { totalsKey } from "../record/keys.ts";
import { entryKey, noteEntry } from "./entries.ts";

/** How many of a record's latest games a join looks through for wins that have no entry. */
const OLD_GAMES = 100;

/** Games stored before there were entries have none. Makes those of `board`, or with null, of daily boards. */
export async function fillOldEntries(
  db: Db,
  tx: Transaction,
  player: string,
  board: string | null,
): Promise<void> {
  const [totals, history] = await Promise.all([
    tx.get(totalsKey(player)),
    readHistory(db, player, { toward: "older", limit: OLD_GAMES }),
  ]);
  const games = history.reverse().flatMap(({ game }) =>
    game.kind === "flood" && (board ? game.board === board : dateOfBoard(game.board)) ? [game] : []
  );
  if (games.length === 0) return;
  await tx.peekMany(games.map((game) => entryKey(player, game.board)));
  for (const game of games) await noteEntry(tx, player, game);
  // Every change to a record rewrites its totals, which is how two changes find that they conflict.
  tx.set(totalsKey(player), totals);
}
