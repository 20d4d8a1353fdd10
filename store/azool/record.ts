/** Azool games in a record, and the sums over them. */
import { unpackTranscript } from "../../engine/azool/packed.ts";
import { moveCount } from "../../engine/azool/transcript.ts";
import { type BotTallies, withGame } from "../../engine/azool/bots/standing.ts";
import { type Absence, absenceOf, wasHelped } from "../../engine/tables/absences.ts";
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
  /** From an online table. If the player or their last opponent left, the game stops where they did. */
  absences?: readonly Absence[];
  /** All that the releases kept of absences: the seats for which a stand-in moved, and those whose players left. */
  helped?: readonly number[];
  resigned?: readonly number[];
}

export function absencesOf(
  { absences, helped = [], resigned = [], seat: own, rounds }: AzoolGame,
): readonly Absence[] {
  return absences ?? [...new Set([...helped, ...resigned])].sort().map((seat) => {
    const moves = moveCount(unpackTranscript(rounds));
    // A player's own game stops where they left. Anyone else may have left at any move.
    const sure = seat === own && !helped.includes(seat);
    return { seat, ...(resigned.includes(seat) && { left: moves }), ...(!sure && { unsure: moves }) };
  });
}

/** A game counts in the lineup only if the player made all of their own moves. */
export function withLineupGame(tallies: BotTallies, game: AzoolGame): BotTallies {
  return wasHelped(absenceOf(absencesOf(game), game.seat))
    ? tallies
    : withGame(tallies, game.seats, game.won);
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

  count({ totals }, game): void {
    const { azool, bots } = totals, { won, scores, seat } = game;
    if (bots || azool.played === 0) totals.bots = withLineupGame(bots ?? {}, game);
    azool.played++;
    if (won) azool.wins++;
    azool.points += scores[seat];
    azool.best = Math.max(azool.best, scores[seat]);
  },
};
