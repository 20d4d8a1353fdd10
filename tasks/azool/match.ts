/** Bots against bots. */
import { type BotOptions, chooseMove } from "../../engine/azool/bots/choose.ts";
import type { Bot } from "../../engine/azool/bots/names.ts";
import { seededDealer } from "../../engine/azool/deal.ts";
import { type Game, newGame, playMove } from "../../engine/azool/game.ts";
import type { Move } from "../../engine/azool/moves.ts";
import { standings, winners } from "../../engine/azool/scoring.ts";
import type { State } from "../../engine/azool/state.ts";
import { seededRandom } from "../../engine/random.ts";
import { type Tally, tallyOf } from "../match.ts";

export type Contestant = Bot | ((state: State) => Move);

/** Which of a match's `bots` sits at `seat` in the game numbered `game`, from 0. */
export function botAtSeat(seat: number, game: number, bots: number): number {
  return (seat + game) % bots;
}

/** Each seed is played once for each rotation of the seats, which evens out the luck of the deal. */
export function playMatch(
  bots: readonly Contestant[],
  games: number,
  budget: Omit<BotOptions, "random">,
  onGame?: (played: number, game: Game) => void,
): Tally {
  const wins = bots.map(() => 0), totals = bots.map(() => 0);
  for (let i = 0; i < games; i++) {
    const dealer = seededDealer(`match-${Math.floor(i / bots.length)}`);
    const options = { ...budget, random: seededRandom(`match-bots-${i}`) };
    const botAt = (seat: number): number => botAtSeat(seat, i, bots.length);
    let game = newGame(bots.length, dealer);
    while (game.state.phase !== "over") {
      const { state } = game, bot = bots[botAt(state.turn)];
      const move = typeof bot === "string" ? chooseMove(state, bot, options) : bot(state);
      game = playMove(game, move, dealer).game;
    }
    for (const seat of winners(game.state)) wins[botAt(seat)] += 1 / winners(game.state).length;
    standings(game.state).forEach(({ total }, seat) => totals[botAt(seat)] += total);
    onGame?.(i + 1, game);
  }
  return tallyOf(games, wins, totals);
}
