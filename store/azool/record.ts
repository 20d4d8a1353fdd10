/** Azool games in a record, and the sums over them. */
import { isBot, lineupName } from "../../engine/azool/bots/names.ts";
import { loadGame } from "../../engine/azool/game.ts";
import { unpackTranscript } from "../../engine/azool/packed.ts";
import { winners } from "../../engine/azool/scoring.ts";
import { moveCount } from "../../engine/azool/transcript.ts";
import { type BotTallies, withGame } from "../../engine/azool/bots/standing.ts";
import { type Absence, absenceOf, wasHelped } from "../../engine/tables/absences.ts";
import type { Draft, Finished, RecordKind } from "../record/kind.ts";
import { countLoss, countResult, ratingKey } from "../record/ratings.ts";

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
  /** The player took a hint or an undo. The releases did not ask, so their games lack this, and are not rated. */
  assisted?: boolean;
  /** It was taken up from a transcript, so its first moves may be anyone's. */
  loaded?: boolean;
  /** The points that the player lost on an average move, once their browser has reviewed the game. */
  lossPerMove?: number;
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

/** Whether the player made all of their own moves, and without help. */
function isOwnPlay(game: AzoolGame): boolean {
  return !game.assisted && !game.loaded && !wasHelped(absenceOf(absencesOf(game), game.seat));
}

export function withLineupGame(tallies: BotTallies, game: AzoolGame): BotTallies {
  return isOwnPlay(game) ? withGame(tallies, game.seats, game.won) : tallies;
}

/** A shared win is a draw. */
function scoreOf({ won, scores, rounds }: AzoolGame): number {
  if (!won) return 0;
  return scores[0] === scores[1] && winners(loadGame(unpackTranscript(rounds)).state).length > 1 ? 0.5 : 1;
}

/** Gives a stored game its review's figure. The first stands, since every machine finds the same. */
export async function withLoss(
  record: Draft<unknown>,
  game: AzoolGame,
  lossPerMove?: number,
): Promise<AzoolGame> {
  if (lossPerMove === undefined || game.lossPerMove !== undefined) return game;
  if (isOwnPlay(game)) await countLoss(record, game, lossPerMove);
  return { ...game, lossPerMove };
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
  keys: (player) => [ratingKey(player, "azool")],
  received: (game, source) => source === "played" ? { ...game, assisted: game.assisted ?? false } : game,
  reconcile: (record, stored, copy) => withLoss(record, stored, copy.lossPerMove),

  async count(record, game): Promise<void> {
    const { totals } = record, { azool, bots } = totals, { won, scores, seats, seat } = game;
    if (bots || azool.played === 0) totals.bots = withLineupGame(bots ?? {}, game);
    azool.played++;
    if (won) azool.wins++;
    azool.points += scores[seat];
    azool.best = Math.max(azool.best, scores[seat]);
    if (!isOwnPlay(game)) return;
    const rival = seats.length === 2 && seats[1 - seat];
    if (isBot(rival) && game.assisted === false) {
      await countResult(record, game, lineupName(rival), scoreOf(game));
    }
    if (game.lossPerMove !== undefined) await countLoss(record, game, game.lossPerMove);
  },
};
