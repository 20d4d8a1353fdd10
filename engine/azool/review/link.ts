/**
 * Any position of any game as a link: `/azool/review#game=…&name=Ann&name=Bot+4&you=0&move=12`. The game is in
 * the fragment, so no server sees it or limits its length, and the link opens offline.
 */
import { InputError } from "../../errors.ts";
import { replay } from "../game.ts";
import { packTranscript, unpackTranscript } from "../packed.ts";
import { moveCount, parseTranscript, type Transcript } from "../transcript.ts";
import { isIndex } from "../state.ts";

export const REVIEW_PATH = "/azool/review";

/** A packed round, with characters that a link carries as they are in place of its colons and commas. */
const ROUND = /^\d\.[0-4-]*\.([\dc][0-4][0-4f])*$/;

export interface ReviewLink {
  readonly transcript: Transcript;
  /** The seat of the person who follows the link. A link for a friend has none. */
  readonly you?: number;
  /** For a link with no `you`, the seat from which the game is seen. */
  readonly side?: number;
  /** How many moves are played. Without it, the review opens on the costliest move. */
  readonly move?: number;
}

/** A game's deals and moves, as a link carries them. */
export function makeLinkedGame(transcript: Transcript): string {
  return packTranscript(transcript).replaceAll(":", ".").replaceAll(",", "-").replaceAll(" ", "_");
}

/** It checks the form alone: pass the result to `parseTranscript` and `replay`. */
export function parseLinkedGame(game: string): Transcript {
  if (!game.split("_").every((round) => ROUND.test(round))) {
    throw new InputError("bad_link", "The game in this link is damaged or cut short.", {
      reason: "damagedLink",
    });
  }
  return unpackTranscript(game.replaceAll(".", ":").replaceAll("-", ",").replaceAll("_", " "));
}

export function reviewLink({ transcript, you, side, move }: ReviewLink): string {
  const fields = new URLSearchParams({ game: makeLinkedGame(transcript) });
  for (const name of transcript.names ?? []) fields.append("name", name);
  for (const { seat, standIn = [], left = "", unsure = "" } of transcript.absences ?? []) {
    fields.append("away", [seat, standIn.join("-"), left, unsure].join("_"));
  }
  if (you !== undefined) fields.set("you", String(you));
  if (side !== undefined) fields.set("side", String(side));
  if (move !== undefined) fields.set("move", String(move));
  return `${REVIEW_PATH}#${fields}`;
}

/** The move that a fragment names, brought within the game. Punctuation after a pasted link is passed over. */
export function moveOf(fragment: string, transcript: Transcript): number | undefined {
  const move = parseInt(new URLSearchParams(fragment.slice(1)).get("move") ?? "");
  return Number.isNaN(move) ? undefined : Math.max(0, Math.min(move, moveCount(transcript)));
}

/** An absence, unchecked, from `SEAT_MOVE-MOVE_LEFT_UNSURE`. */
function readAbsence(text: string): object {
  const [seat, standIn, left, unsure] = text.split("_").map((part) => part || undefined);
  return { seat, standIn: standIn?.split("-"), left, unsure };
}

/** Reads `location.hash`. Throws an `InputError` unless it holds a legal game. */
export function parseReviewLink(fragment: string): ReviewLink {
  const fields = new URLSearchParams(fragment.slice(1)), game = fields.get("game");
  if (!game) throw new InputError("bad_link", "This link holds no game.", { reason: "noGameInLink" });
  const unpacked = parseLinkedGame(game);
  const names = fields.getAll("name");
  const absences = fields.getAll("away").map(readAbsence);
  const transcript = parseTranscript({
    ...unpacked,
    ...(names.length === unpacked.players && { names }),
    absences,
  });
  replay(transcript);
  const [you, side] = ["you", "side"].map((name) => parseInt(fields.get(name) ?? ""))
    .map((seat) => isIndex(seat, transcript.players) ? seat : undefined);
  return {
    transcript,
    you,
    side,
    move: moveOf(fragment, transcript),
  };
}
