/** The shape of a transcript, and reading it from unchecked JSON. `replay` checks it against the rules. */
import { type Facts, InputError, quote } from "../errors.ts";
import { MAX_NAME_LENGTH } from "../name.ts";
import type { Absence } from "../tables/absences.ts";
import type { Move, Source, Target } from "./moves.ts";
import { checkPlayers } from "./state.ts";
import { type ColorName, TILE_NAMES } from "./tiles.ts";

export const TRANSCRIPT_VERSION = 1;
/** The rules set no limit, since players can put every tile on the floor forever. Real games take 5 to 10. */
export const MAX_ROUNDS = 200;
/** No key, color or number is longer. Longer text is not normalized, which can take quadratic time. */
const MAX_WORD_LENGTH = 32;

export interface WrittenMove {
  readonly seat: number;
  readonly from: Source;
  readonly color: ColorName;
  readonly to: Target;
}

export interface WrittenRound {
  readonly first: number;
  readonly factories: readonly (readonly ColorName[])[];
  readonly moves: readonly WrittenMove[];
}

export interface Transcript {
  readonly version: typeof TRANSCRIPT_VERSION;
  readonly players: number;
  readonly names?: readonly string[];
  /** From an online table: the moves that bots made in people's seats. */
  readonly absences?: readonly Absence[];
  readonly rounds: readonly WrittenRound[];
}

export function moveCount(transcript: Transcript): number {
  return transcript.rounds.reduce((count, { moves }) => count + moves.length, 0);
}

export function toWrittenMove({ from, color, to }: Move, seat: number): WrittenMove {
  return { seat, from, color: TILE_NAMES[color], to };
}

export function fromWrittenMove({ from, color, to }: Omit<WrittenMove, "seat">): Move {
  return { from, color: TILE_NAMES.indexOf(color), to };
}

/** Runs `read`, and puts the round and move (both indexes) in front of the reason if it refuses. */
export function located<T>(round: number, move: number | null, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const place = `Round ${round + 1}${move === null ? "" : `, move ${move + 1}`}`;
    const cause = error.facts;
    const facts: Facts = move === null
      ? { reason: "inRound", round: round + 1, cause }
      : { reason: "inMove", round: round + 1, move: move + 1, cause };
    throw new InputError(error.code, `${place}: ${error.message}`, facts);
  }
}

function describe(value: unknown): string {
  if (typeof value === "string") return quote(value);
  if (Array.isArray(value)) return `a list of ${value.length}`;
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

function refuse(what: string, expected: string, value: unknown): never {
  const field = /"\w+"/.exec(what)?.[0];
  if (value === undefined) {
    const message = `${what} is missing: it must be ${expected}.`;
    throw new InputError("bad_record", message, field ? { reason: "missingField", field } : undefined);
  }
  const text = Array.isArray(value) ? "[…]" : value instanceof Object ? "{…}" : describe(value);
  const facts: Facts = field ? { reason: "badField", field, text } : { reason: "misplaced", text };
  throw new InputError("bad_record", `${what} must be ${expected}, not ${describe(value)}.`, facts);
}

function folded(value: unknown): unknown {
  if (typeof value !== "string") return value;
  const word = value.trim();
  return word.length > MAX_WORD_LENGTH ? word : word.normalize("NFKC").toLowerCase();
}

function fields(value: unknown, what: string): Map<unknown, unknown> {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    refuse(what, "a JSON object", value);
  }
  return new Map(Object.entries(value).map(([key, field]) => [folded(key), field]));
}

function list(value: unknown, what: string): unknown[] {
  return Array.isArray(value) ? value : refuse(what, "a list", value);
}

function whole(value: unknown, what: string, expected = "a whole number"): number {
  const text = folded(value);
  const number = typeof text === "string" && /^\d+$/.test(text) ? Number(text) : value;
  // Adding 0 turns -0 into 0, so that equal games have equal transcripts.
  return Number.isSafeInteger(number) ? (number as number) + 0 : refuse(what, expected, value);
}

function colorName(value: unknown, what: string): ColorName {
  const text = folded(value);
  return TILE_NAMES.find((name) => name === text) ?? refuse(what, "red, blue, green, yellow or black", value);
}

/** A move shaped as in a transcript, whose `seat` may be left out. Whether it is legal is not checked. */
export function parseMove(value: unknown): Omit<WrittenMove, "seat"> & { readonly seat?: number } {
  const move = fields(value, "A move");
  const seat = move.get("seat"), from = move.get("from"), to = move.get("to");
  return {
    ...(seat === undefined ? {} : { seat: whole(seat, '"seat"') }),
    from: folded(from) === "center" || folded(from) === "centre"
      ? "center"
      : whole(from, '"from"', `a factory's index or "center"`),
    color: colorName(move.get("color") ?? move.get("colour"), '"color"'),
    to: folded(to) === "floor" ? "floor" : whole(to, '"to"', `a row's index or "floor"`),
  };
}

function parseRound(value: unknown, index: number, players: number): WrittenRound {
  const { first, factories, moves } = located(index, null, () => {
    const round = fields(value, "A round");
    const factories = list(round.get("factories"), '"factories"').map((tiles, factory) =>
      list(tiles, `Factory ${factory}`).map((tile) => colorName(tile, `A tile of factory ${factory}`))
    );
    return {
      first: whole(round.get("first"), '"first"'),
      factories,
      moves: list(round.get("moves") ?? [], '"moves"'),
    };
  });
  return {
    first,
    factories,
    moves: moves.map((move, i) => ({
      seat: (first + i) % players,
      ...located(index, i, () => parseMove(move)),
    })),
  };
}

function parseNames(value: unknown, players: number): string[] {
  const names = list(value, '"names"');
  if (names.length !== players) refuse('"names"', `a list of ${players}`, names);
  return names.map((name) =>
    typeof name === "string" && name.length <= MAX_NAME_LENGTH
      ? name
      : refuse("A name", `text of at most ${MAX_NAME_LENGTH} characters`, name)
  );
}

function parseAbsences(value: unknown, players: number, moves: number): Absence[] {
  const upTo = (most: number, value: unknown, what: string): number => {
    const expected = `a number from 0 to ${most}`, number = whole(value, what, expected);
    return number >= 0 && number <= most ? number : refuse(what, expected, value);
  };
  const absences = list(value, '"absences"').map((entry): Absence => {
    const absence = fields(entry, "An absence");
    const [standIn, left, unsure] = ["standin", "left", "unsure"].map((name) => absence.get(name) ?? null);
    const listed = list(standIn ?? [], '"standIn"').map((move) =>
      upTo(moves - 1, move, 'A move of "standIn"')
    );
    return {
      seat: upTo(players - 1, absence.get("seat"), `An absence's "seat"`),
      ...(listed.length > 0 && { standIn: [...new Set(listed)] }),
      ...(left !== null && { left: upTo(moves, left, '"left"') }),
      ...(unsure !== null && { unsure: upTo(moves, unsure, '"unsure"') }),
    };
  });
  if (new Set(absences.map(({ seat }) => seat)).size === absences.length) return absences;
  throw new InputError("bad_record", '"absences" names a seat twice.', { reason: "absentTwice" });
}

/** The canonical form of a transcript. Its `result` is never trusted, so it is dropped, as are unknown fields. */
export function parseTranscript(value: unknown): Transcript {
  const transcript = fields(value, "A transcript");
  const version = whole(transcript.get("version") ?? TRANSCRIPT_VERSION, '"version"');
  if (version !== TRANSCRIPT_VERSION) {
    throw new InputError(
      "bad_version",
      `This transcript is of version ${version}; only ${TRANSCRIPT_VERSION} can be read.`,
      { reason: "transcriptVersion", version, known: TRANSCRIPT_VERSION },
    );
  }
  const players = whole(transcript.get("players"), '"players"');
  checkPlayers(players);
  const names = transcript.get("names") ?? null;
  const rounds = list(transcript.get("rounds"), '"rounds"');
  if (rounds.length < 1 || rounds.length > MAX_ROUNDS) {
    refuse('"rounds"', `a list of 1 to ${MAX_ROUNDS}`, rounds);
  }
  const game: Transcript = {
    version,
    players,
    ...(names === null ? {} : { names: parseNames(names, players) }),
    rounds: rounds.map((round, index) => parseRound(round, index, players)),
  };
  const absences = parseAbsences(transcript.get("absences") ?? [], players, moveCount(game));
  return absences.length > 0 ? { ...game, absences } : game;
}
