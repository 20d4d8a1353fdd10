/** The Azool games that this device remembers. */
import { seededDealer } from "../../engine/azool/deal.ts";
import { dealIfDue, type Game, loadGame, newGame } from "../../engine/azool/game.ts";
import { parseTranscript, type Transcript, type WrittenRound } from "../../engine/azool/transcript.ts";
import { type Setup, setupLink } from "../../engine/azool/setup.ts";
import { InputError } from "../../engine/errors.ts";
import type { Bookmark } from "../site/in-progress.ts";
import { keys, load, remove, save, savedAt } from "../site/storage.ts";

/** By round. A game's deals come from the seed in its address, unless it was loaded with its own. */
export type Deals = readonly WrittenRound["factories"][];

export function dealsOf(transcript: Transcript): Deals {
  return transcript.rounds.map(({ factories }) => factories);
}

export function followsSeed(transcript: Transcript, seed: string): boolean {
  const seeded = newGame(transcript.players, seededDealer(seed)).record;
  return String(dealsOf(transcript)[0]) === String(dealsOf(seeded)[0]);
}

/** If a round has just been dealt, puts its written deal in that one's place. */
export function withWrittenDeal(game: Game, deals: Deals = []): Game {
  const { record: transcript } = game,
    round = transcript.rounds.at(-1)!,
    factories = deals[transcript.rounds.length - 1];
  if (!factories || round.moves.length > 0) return game;
  try {
    return loadGame({ ...transcript, rounds: transcript.rounds.with(-1, { ...round, factories }) });
  } catch (error) {
    // Other moves have left other tiles in the lid, and the written deal can no longer be drawn.
    if (error instanceof InputError) return game;
    throw error;
  }
}

const PREFIX = "azool:";
const KEPT_GAMES = 50;

/** The seat whose game goes into this device's stats. It is "open" until several players have chosen. */
export type Claim = number | "open" | "nobody";

/** What is kept about a game besides its transcript. */
export interface Notes {
  /** The deals that a loaded game came with, which outlast an undo. */
  readonly deals?: Deals;
  /** Given when the game ends at this device. */
  readonly claim?: Claim;
  /** It was taken up from a review, with the best moves in sight, so it counts for nobody. */
  readonly practice?: boolean;
  /** A hint was taken, a move taken back or a position studied. */
  readonly assisted?: boolean;
  /** The game as it was before the undos that can still be redone. */
  readonly ahead?: Transcript;
}

export interface SavedGame extends Notes {
  readonly setup: Setup;
  readonly game: Game;
  readonly playedAt: number;
}

/** Names are left out, so that correcting one in the URL keeps the game. */
export function keyOf({ seats, seed }: Setup): string {
  return `${PREFIX}${seats.join("-")}/${seed}`;
}

function read(key: string): SavedGame | undefined {
  try {
    const { record, ...notes } = load<Notes & { setup: Setup; record: Transcript }>(key)!;
    return { ...notes, game: loadGame(parseTranscript(record)), playedAt: savedAt(key) };
  } catch {
    // There is none, or it is damaged, which must not keep its link from opening.
    return undefined;
  }
}

/** Whether the game is unfinished and holds something of a person's: a move, or a transcript that they loaded. */
function isUnderWay<T extends { setup: Setup; game: Game }>(saved: T | undefined): saved is T {
  if (!saved || saved.game.state.phase === "over") return false;
  const { setup, game: { record: transcript } } = saved;
  return !followsSeed(transcript, setup.seed) ||
    transcript.rounds[0].moves.some(({ seat }) => setup.seats[seat] === "human");
}

function write(setup: Setup, transcript: Transcript, notes: Notes): boolean {
  const bookmark: Bookmark | undefined = isUnderWay({ setup, game: loadGame(transcript) })
    ? { game: "azool", path: setupLink(setup), round: transcript.rounds.length }
    : undefined;
  return save(keyOf(setup), { setup, record: transcript, ...notes, bookmark });
}

/** Over the limit, the oldest game goes. One that is under way goes only for another that is. */
function trimGames(latest: string): void {
  const all = keys(PREFIX);
  if (all.length <= KEPT_GAMES) return;
  const others = all.filter((key) => key !== latest);
  remove([...others, latest].find((key) => !isUnderWay(read(key))) ?? others[0]);
}

export function savedGame(setup: Setup): SavedGame | undefined {
  return read(keyOf(setup));
}

/** Returns whether the game will outlast the page, which it won't where storage is full or blocked. */
export function saveGame(setup: Setup, transcript: Transcript, notes: Notes = {}): boolean {
  const stored = write(setup, transcript, notes);
  if (stored) trimGames(keyOf(setup));
  return stored;
}

/** The player has seen what the bag gives, so its link starts an assisted game from now on. */
export function discardGame(setup: Setup): void {
  saveGame(setup, newGame(setup.seats.length, seededDealer(setup.seed)).record, { assisted: true });
}

/** Goes to the page of `setup`, to play on from `game` there. Throws an `InputError` if it cannot be stored. */
export function openGame(setup: Setup, game: Game, notes: Notes = {}): void {
  // From here on, the seats are those of `setup`, and an undo may replace any move.
  const transcript = { ...dealIfDue(game, seededDealer(setup.seed)).record, absences: undefined };
  if (write(setup, transcript, notes)) return location.assign(setupLink(setup));
  remove(keyOf(setup));
  throw new InputError(
    "no_storage",
    "The game cannot be opened: this browser’s storage is full or blocked.",
    { reason: "noStorage" },
  );
}

/** Latest first. */
export function unfinishedGames(): SavedGame[] {
  return keys(PREFIX).reverse().map(read).filter(isUnderWay);
}
