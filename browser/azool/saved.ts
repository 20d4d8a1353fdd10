/** The Azool games that this device remembers. */
import { type Game, loadGame } from "../../engine/azool/game.ts";
import { type GameRecord, parseRecord } from "../../engine/azool/record.ts";
import type { Setup } from "../../engine/azool/setup.ts";
import { keys, load, remove, save, trim } from "../storage.ts";

const PREFIX = "azool:";
const KEPT_GAMES = 50;

export interface SavedGame {
  readonly setup: Setup;
  readonly game: Game;
}

/** Names are left out, so that correcting one in the URL keeps the game. */
export function keyOf({ seats, seed }: Setup): string {
  return `${PREFIX}${seats.join("-")}/${seed}`;
}

function read(key: string): SavedGame | undefined {
  const stored = load<{ setup: Setup; record: GameRecord }>(key);
  try {
    return stored && { setup: stored.setup, game: loadGame(parseRecord(stored.record)) };
  } catch {
    // A damaged game must not keep its link from opening.
    return undefined;
  }
}

export function savedGame(setup: Setup): Game | undefined {
  return read(keyOf(setup))?.game;
}

export function saveGame(setup: Setup, record: GameRecord): void {
  save(keyOf(setup), { setup, record });
  trim(PREFIX, KEPT_GAMES);
}

export function forgetGame(setup: Setup): void {
  remove(keyOf(setup));
}

/** Latest first. */
export function unfinishedGames(): SavedGame[] {
  return keys(PREFIX).reverse().flatMap((key) => read(key) ?? []).filter(({ game }) =>
    game.state.phase !== "over"
  );
}
