/** The games that wait on this device, of every kind. The list is read from the saved games, and is kept nowhere. */
import { setupLink } from "../../engine/azool/setup.ts";
import { packGame } from "../../engine/duel/packed.ts";
import { setupLink as duelLink } from "../../engine/duel/setup.ts";
import { InputError } from "../../engine/errors.ts";
import { boardTitle, parseBoardPath } from "../../engine/flood/path.ts";
import { unfinishedGames } from "../azool/saved.ts";
import { unfinishedGames as unfinishedDuels } from "../duel/saved.ts";
import { gameKey, loadBoard, unfinishedPaths } from "../flood/saved.ts";
import { savedAt } from "./storage.ts";

export type GameInProgress =
  & { /** The link that takes the game up. */ path: string; playedAt: number }
  & (
    | { game: "flood"; title: string; moves: number }
    | { game: "azool"; seats: readonly string[]; round: number }
    | { game: "duel"; packed: string; seat: number; scores: readonly number[] }
  );

function floodGames(): GameInProgress[] {
  return unfinishedPaths().flatMap((path) => {
    try {
      const title = boardTitle(parseBoardPath(path)), moves = loadBoard(path)!.history.cursor;
      return { game: "flood", path, title, moves, playedAt: savedAt(gameKey(path)) };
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

function duelGames(): GameInProgress[] {
  return unfinishedDuels().map(({ setup, moves, position, playedAt }) => ({
    game: "duel",
    path: duelLink(setup),
    playedAt,
    packed: packGame(setup.seed, moves),
    seat: setup.seats.indexOf("human"),
    scores: position.scores,
  }));
}

/** Latest first. */
export function gamesInProgress(): GameInProgress[] {
  return [...floodGames(), ...azoolGames(), ...duelGames()].sort((a, b) => b.playedAt - a.playedAt);
}
