/** The games of Duel that this device remembers. */
import { seededCells } from "../../engine/duel/board.ts";
import { isOver, type Position, replay } from "../../engine/duel/game.ts";
import { packGame } from "../../engine/duel/packed.ts";
import { parseSeats, type Setup, setupLink } from "../../engine/duel/setup.ts";
import type { Bookmark } from "../site/in-progress.ts";
import { keys, load, remove, save, savedAt } from "../site/storage.ts";

const PREFIX = "duel:";
const KEPT_GAMES = 50;

interface Stored {
  readonly setup: Setup;
  readonly moves: string;
  /** A move was taken back, or the board was started again. */
  readonly assisted: boolean;
  /** The finished game has gone to the outbox. */
  readonly reported: boolean;
}

export interface SavedGame extends Stored {
  readonly position: Position;
  readonly playedAt: number;
}

/** Names are left out, so that correcting one in the URL keeps the game. */
export function keyOf({ seats, seed }: Setup): string {
  return `${PREFIX}${seats.join("-")}/${seed}`;
}

function read(key: string): SavedGame | undefined {
  try {
    const stored = load<Stored>(key)!, { setup: { seats, seed }, moves } = stored;
    parseSeats(seats);
    return { ...stored, position: replay(seededCells(seed), moves), playedAt: savedAt(key) };
  } catch {
    // There is none, or it is damaged, which must not keep its link from opening.
    return undefined;
  }
}

/** Whether the game is unfinished, and a person has moved in it. */
function isUnderWay<T extends Pick<SavedGame, "setup" | "moves" | "position">>(saved?: T): saved is T {
  return !!saved && !isOver(saved.position) &&
    saved.setup.seats.slice(0, saved.moves.length).includes("human");
}

function bookmarkOf({ setup, moves }: Stored): Bookmark | undefined {
  const position = replay(seededCells(setup.seed), moves);
  if (!isUnderWay({ setup, moves, position })) return undefined;
  return {
    game: "duel",
    path: setupLink(setup),
    packed: packGame(setup.seed, moves),
    seat: setup.seats.indexOf("human"),
    scores: position.scores,
  };
}

export function savedGame(setup: Setup): SavedGame | undefined {
  return read(keyOf(setup));
}

/** Over the limit the oldest game goes, a finished one first. Returns whether this one will outlast the page. */
export function saveGame(game: Stored): boolean {
  const latest = keyOf(game.setup), others = keys(PREFIX).filter((key) => key !== latest);
  if (others.length >= KEPT_GAMES) remove(others.find((key) => !isUnderWay(read(key))) ?? others[0]);
  return save(latest, { ...game, bookmark: bookmarkOf(game) });
}

/** The player has seen how the board plays, so its link starts an assisted game from now on. */
export function discardGame(setup: Setup): void {
  saveGame({ setup, moves: "", assisted: true, reported: false });
}

/** Latest first. */
export function unfinishedGames(): SavedGame[] {
  return keys(PREFIX).reverse().map(read).filter(isUnderWay);
}
