/** One Duel bot against another. */
import { seededCells } from "../../engine/duel/board.ts";
import type { Bot } from "../../engine/duel/bot-names.ts";
import { chooseMove } from "../../engine/duel/bots.ts";
import { isOver, play, type Position, startPosition, winnerOf } from "../../engine/duel/game.ts";
import { Solver } from "../../engine/duel/solver/solver.ts";
import { fairSeed, STOCK_SIZE } from "../../engine/duel/stock.ts";
import { seededRandom } from "../../engine/random.ts";
import { type Tally, tallyOf } from "../match.ts";

export type Contestant = Bot | ((position: Position) => number);

export interface DuelTally extends Tally {
  /** Each counts as half a win for both bots. */
  readonly draws: number;
}

/** Plays the stock's fair boards in order, each from both seats. */
export function playMatch(
  bots: readonly Contestant[],
  games: number,
  onGame?: (played: number) => void,
): DuelTally {
  const wins = [0, 0], totals = [0, 0], solver = new Solver();
  let draws = 0;
  for (let i = 0; i < games; i++) {
    const options = { solver, random: seededRandom(`match-bots-${i}`) };
    const botAt = (seat: number): number => (seat + i) % 2;
    let position = startPosition(seededCells(fairSeed(Math.floor(i / 2) % STOCK_SIZE)));
    while (!isOver(position)) {
      const bot = bots[botAt(position.turn)];
      position = play(position, typeof bot === "string" ? chooseMove(position, bot, options) : bot(position));
    }
    const winner = winnerOf(position);
    if (winner === null) draws++;
    else wins[botAt(winner)]++;
    position.scores.forEach((score, seat) => totals[botAt(seat)] += score);
    onGame?.(i + 1);
  }
  return { ...tallyOf(games, wins.map((won) => won + draws / 2), totals), draws };
}
