import { chooseMove } from "../../../engine/azool/bots/choose.ts";
import { seededDealer } from "../../../engine/azool/deal.ts";
import { newGame, playMove } from "../../../engine/azool/game.ts";
import { legalMoves, previewMove } from "../../../engine/azool/moves.ts";
import type { Transcript } from "../../../engine/azool/transcript.ts";

/** The result of a game in which four players put a few tiles at a time on the floor for `rounds`, then finish. */
export function longResult(rounds: number): { record: Transcript; seats: string[] } {
  const dealer = seededDealer("stall");
  let game = newGame(4, dealer);
  while (game.state.phase !== "over") {
    const { state } = game;
    const move = state.round > rounds ? chooseMove(state, "medium") : legalMoves(state)
      .filter(({ to }) => to === "floor")
      .reduce((a, b) => previewMove(state, b).taken < previewMove(state, a).taken ? b : a);
    game = playMove(game, move, dealer).game;
  }
  return { record: game.record, seats: ["human", "human", "human", "human"] };
}
