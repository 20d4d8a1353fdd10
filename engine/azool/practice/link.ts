/**
 * A position as text: the game so far as a review's link has it, behind its length. So a link needs nothing of
 * the stock, and one that is cut short cannot pass for an earlier position.
 */
import { type Facts, InputError } from "../../errors.ts";
import { type Game, loadGame } from "../game.ts";
import { makeLinkedGame, parseLinkedGame } from "../review/link.ts";
import { checkPhase } from "../state.ts";
import { parseTranscript, type Transcript } from "../transcript.ts";

export const PRACTICE_PATH = "/azool/practice";
/** Enough for ten rounds with four players. */
export const MAX_POSITION_LENGTH = 1500;

export function makePosition(transcript: Transcript): string {
  // A chat app would take a final period for the end of a sentence.
  const game = makeLinkedGame(transcript).replace(/\.$/, "");
  return `${game.length}_${game}`;
}

/** Throws an `InputError` unless a seat is to move there. Punctuation after a pasted link is passed over. */
export function parsePosition(text: string): Game {
  const refuse = (message: string, facts: Facts): never => {
    throw new InputError("bad_link", message, facts);
  };
  if (text.length > MAX_POSITION_LENGTH) {
    refuse(`This position is too long: the limit is ${MAX_POSITION_LENGTH} characters.`, {
      reason: "longPosition",
      most: MAX_POSITION_LENGTH,
    });
  }
  const [, length, rest] = /^(\d+)_(.*)/.exec(text.trim().toLowerCase()) ??
    refuse("This link holds no position.", { reason: "noPosition" });
  const game = rest.slice(0, Number(length));
  if (game.length < Number(length)) {
    refuse("The position in this link is cut short. Copy the whole link.", { reason: "cutPosition" });
  }
  const transcript = parseLinkedGame(game.replace(/(^|_)\d\.[\d-]*$/, "$&."));
  const position = loadGame(parseTranscript(transcript));
  checkPhase(position.state, "draft");
  return position;
}

export function positionLink(position: string): string {
  return `${PRACTICE_PATH}?position=${position}`;
}
