/** A game's deals come from the seed in its address, unless it was loaded from a record that has its own. */
import { seededDealer } from "../../engine/azool/deal.ts";
import { type Game, loadGame, newGame } from "../../engine/azool/game.ts";
import type { Transcript, WrittenRound } from "../../engine/azool/transcript.ts";
import { InputError } from "../../engine/errors.ts";

/** By round. */
export type Deals = readonly WrittenRound["factories"][];

export function dealsOf(record: Transcript): Deals {
  return record.rounds.map(({ factories }) => factories);
}

export function followsSeed(record: Transcript, seed: string): boolean {
  const seeded = newGame(record.players, seededDealer(seed)).record;
  return String(dealsOf(record)[0]) === String(dealsOf(seeded)[0]);
}

/** If a round has just been dealt, puts its recorded deal in that one's place. */
export function withWrittenDeal(game: Game, deals: Deals = []): Game {
  const { record } = game, round = record.rounds.at(-1)!, factories = deals[record.rounds.length - 1];
  if (!factories || round.moves.length > 0) return game;
  try {
    return loadGame({ ...record, rounds: record.rounds.with(-1, { ...round, factories }) });
  } catch (error) {
    // Other moves have left other tiles in the lid, and the recorded deal can no longer be drawn.
    if (error instanceof InputError) return game;
    throw error;
  }
}
