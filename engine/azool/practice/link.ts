/**
 * A position as text: the number of moves so far, then the game as a review's link has it. So a link needs nothing of
 * the stock, and one that is cut short cannot pass for an earlier position.
 */
import { InputError } from "../../errors.ts";
import { type Game, loadGame } from "../game.ts";
import { makeLinkedGame, parseLinkedGame } from "../review/link.ts";
import { checkPhase } from "../state.ts";
import { moveCount, parseTranscript, type Transcript } from "../transcript.ts";

export const PRACTICE_PATH = "/azool/practice";
/** Enough for ten rounds with four players. */
export const MAX_POSITION_LENGTH = 1500;

export function makePosition(transcript: Transcript): string {
  // A chat app would take a final period for the end of a sentence.
  return `${moveCount(transcript)}_${makeLinkedGame(transcript)}`.replace(/\.$/, "");
}

/** Throws an `InputError` unless a seat is to move there. Punctuation after a pasted link is passed over. */
export function parsePosition(text: string): Game {
  const refuse = (reason: string): never => {
    throw new InputError("bad_link", reason);
  };
  if (text.length > MAX_POSITION_LENGTH) {
    refuse(`This position is too long: the limit is ${MAX_POSITION_LENGTH} characters.`);
  }
  const [, moves, game] = /^(\d+)_(.*[\da-z])/.exec(text.trim().toLowerCase()) ??
    refuse("This link holds no position.");
  const transcript = parseLinkedGame(/\.[^_]*\.[^_]*$/.test(game) ? game : `${game}.`);
  if (moveCount(transcript) !== Number(moves)) {
    refuse(`The position in this link is cut short or damaged: it should have ${moves} moves.`);
  }
  const position = loadGame(parseTranscript(transcript));
  checkPhase(position.state, "draft");
  return position;
}

export function positionLink(position: string): string {
  return `${PRACTICE_PATH}?position=${position}`;
}
