/** Azool games in a record, and the sums over them. */
import { type BotTallies, withGame } from "../../engine/azool/bots/standing.ts";
import type { Finished, RecordKind } from "../record/kind.ts";

export interface AzoolGame extends Finished {
  kind: "azool";
  /** The transcript as `packTranscript` writes it, which always fits a value in KV. */
  rounds: string;
  names?: readonly string[];
  /** "human" or a bot's name, for each seat. */
  seats: readonly string[];
  /** The player's seat. */
  seat: number;
  scores: readonly number[];
  /** At an online table: the seats for which a stand-in made moves. */
  helped?: readonly number[];
  /** The seats whose players left it. If the player's is one, the game stops where they did. */
  resigned?: readonly number[];
}

export interface AzoolTotals {
  /** `points` is the sum of the player's final scores, and `best` the highest. */
  azool: { played: number; wins: number; points: number; best: number };
  /** Missing from the first release's totals until `readBotTallies` has counted their games. */
  bots?: BotTallies;
}

export const azoolKind: RecordKind<AzoolGame, AzoolTotals> = {
  identity: ({ seat, rounds }) => `${seat} ${rounds}`,
  newTotals: () => ({ azool: { played: 0, wins: 0, points: 0, best: 0 } }),
  tally: ({ azool }) => azool,

  count({ totals }, { won, scores, seat, seats }): void {
    const { azool, bots } = totals;
    if (bots || azool.played === 0) totals.bots = withGame(bots ?? {}, seats, won);
    azool.played++;
    if (won) azool.wins++;
    azool.points += scores[seat];
    azool.best = Math.max(azool.best, scores[seat]);
  },
};
