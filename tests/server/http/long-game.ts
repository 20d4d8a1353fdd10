import { chooseMove } from "../../../engine/azool/bots/choose.ts";
import { seededDealer } from "../../../engine/azool/deal.ts";
import { newGame, playMove } from "../../../engine/azool/game.ts";
import { legalMoves, previewMove } from "../../../engine/azool/moves.ts";
import type { Transcript } from "../../../engine/azool/transcript.ts";
import { EXPORT_FORMAT, EXPORT_VERSION } from "../../../engine/record/export.ts";
import { exportedGames } from "../support.ts";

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

/** An export of 100 won flood games of 2,000 moves, nearly all of which repeat the first. */
export function paddedExport(): object {
  const games = exportedGames(100).map((game) => {
    const moves = game.moves as string;
    return { ...game, moves: moves.padStart(2000, moves[0]) };
  });
  return { format: EXPORT_FORMAT, version: EXPORT_VERSION, games };
}
