/** A player's games against each bot. */
import type { BotTallies } from "../../engine/azool/bots/standing.ts";
import type { Db } from "../db.ts";
import { allGames } from "../record/history.ts";
import { totalsKey } from "../record/keys.ts";
import { changeRecord, readTotals } from "../record/records.ts";
import { withLineupGame } from "./record.ts";

/** Totals that were stored without these sums get them from the history, once. */
export async function readBotTallies(db: Db, player: string): Promise<BotTallies> {
  const { bots, azool } = await readTotals(db, player);
  if (bots || azool.played === 0) return bots ?? {};
  let tallies: BotTallies = {}, found = 0;
  for await (const games of allGames(db, { id: player, merging: [] })) {
    for (const game of games) {
      if (game.kind !== "azool") continue;
      tallies = withLineupGame(tallies, game);
      found++;
    }
  }
  await changeRecord(db, player, ({ tx, player: owner, totals }) => {
    // A game or a pairing that came meanwhile may have been missed, and then the next read counts again.
    const whole = owner === player && totals.azool.played === found;
    if (whole) tx.set(totalsKey(player), { ...totals, bots: tallies });
  });
  return tallies;
}
