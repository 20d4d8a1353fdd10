/** The games that wait on this device, of every kind. The list is read from the saved games, and is kept nowhere. */
import { setupLink } from "../../engine/azool/setup.ts";
import { InputError } from "../../engine/errors.ts";
import { boardTitle, parseBoardPath } from "../../engine/flood/path.ts";
import { unfinishedGames } from "../azool/saved.ts";
import { unfinishedBoards } from "../flood/saved.ts";

export type GameInProgress =
  & { /** The link that takes the game up. */ path: string; playedAt: number }
  & (
    | { game: "flood"; title: string; moves: number }
    | { game: "azool"; seats: readonly string[]; round: number }
  );

function floodGames(): GameInProgress[] {
  return unfinishedBoards().flatMap((board) => {
    try {
      return { game: "flood", title: boardTitle(parseBoardPath(board.path)), ...board };
    } catch (error) {
      // A damaged key must not hide the other games.
      if (error instanceof InputError) return [];
      throw error;
    }
  });
}

function azoolGames(): GameInProgress[] {
  return unfinishedGames().map(({ setup, game, playedAt }) => ({
    game: "azool",
    path: setupLink(setup),
    playedAt,
    seats: setup.seats,
    round: game.record.rounds.length,
  }));
}

/** Latest first. */
export function gamesInProgress(): GameInProgress[] {
  return [...floodGames(), ...azoolGames()].sort((a, b) => b.playedAt - a.playedAt);
}
