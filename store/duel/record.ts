/** Games of Duel in a record, and the sums over them. */
import { isBot } from "../../engine/duel/bot-names.ts";
import { type Absence, absenceOf, hasLeft, wasHelped } from "../../engine/tables/absences.ts";
import type { Finished, RecordKind } from "../record/kind.ts";
import { countResult, ratingKey } from "../record/ratings.ts";

export interface DuelGame extends Finished {
  kind: "duel";
  seed: string;
  moves: string;
  names?: readonly string[];
  /** "human" or a bot's name, for each seat. */
  seats: readonly string[];
  /** The player's seat. */
  seat: number;
  scores: readonly number[];
  /** The player took back a move, or had played the board before. */
  assisted?: boolean;
  /** From an online table. If either player left, the game stops where they did. */
  absences?: readonly Absence[];
}

export interface DuelTotals {
  duel: { played: number; wins: number; draws: number };
}

export function isDraw({ won, scores, absences, seat }: DuelGame): boolean {
  return !won && scores[0] === scores[1] && !hasLeft(absenceOf(absences, seat));
}

export const duelKind: RecordKind<DuelGame, DuelTotals> = {
  identity: ({ seat, seats, seed, moves }) => `duel ${seat} ${seats} ${seed} ${moves}`,
  newTotals: () => ({ duel: { played: 0, wins: 0, draws: 0 } }),
  tally: ({ duel }) => duel,
  keys: (player) => [ratingKey(player, "duel")],

  async count(record, game): Promise<void> {
    const { duel } = record.totals, rival = game.seats[1 - game.seat];
    duel.played++;
    if (game.won) duel.wins++;
    if (isDraw(game)) duel.draws++;
    if (!isBot(rival) || game.assisted || wasHelped(absenceOf(game.absences, game.seat))) return;
    await countResult(record, game, rival, isDraw(game) ? 0.5 : Number(game.won));
  },
};
