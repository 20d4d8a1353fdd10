/** A game at one device, as its URL names it: `/azool/play/human-hard/otter?name1=Ann`. */
import { InputError, quote } from "../errors.ts";
import { numbered, tidyName } from "../name.ts";
import { newSeed, parseSeed } from "../random.ts";
import { type Bot, BOT_LIST, botName, BOTS } from "./bots/names.ts";
import { MAX_NAME_LENGTH } from "./transcript.ts";
import { checkPlayers, MAX_PLAYERS } from "./state.ts";

export const PLAY_PATH = "/azool/play";
export const LESSON_PATH = "/azool/learn";

export type SeatKind = "human" | Bot;
export const SEAT_KINDS: readonly SeatKind[] = ["human", ...BOTS];

export interface Setup {
  readonly seats: readonly SeatKind[];
  /** By seat; empty for a bot, and for a person who gave none. */
  readonly names: readonly string[];
  readonly seed: string;
}

function parseSeat(text: string): SeatKind {
  const kind = SEAT_KINDS.find((kind) => kind === text.trim().toLowerCase());
  if (kind) return kind;
  throw new InputError("bad_seats", `A seat is human, ${BOT_LIST}, not ${quote(text)}.`);
}

/** A seat at one device needs no name, and may have any that a transcript can hold. */
function nameInLink(text: string): string {
  const name = tidyName(text);
  if (name.length <= MAX_NAME_LENGTH) return name;
  throw new InputError("bad_name", `A name has at most ${MAX_NAME_LENGTH} characters, not ${name.length}.`);
}

/** The form sends all four seats, and `players` says how many of them count. */
function seatsOfForm(fields: URLSearchParams): string[] {
  const players = fields.get("players") ?? "2";
  if (!/^\d+$/.test(players)) {
    throw new InputError(
      "bad_players",
      `The number of players is 2 to ${MAX_PLAYERS}, not ${quote(players)}.`,
    );
  }
  checkPlayers(Number(players));
  return Array.from(
    { length: Number(players) },
    (_, i) => fields.get(`seat${i + 1}`) ?? (i ? "medium" : "human"),
  );
}

/** Reads a game's URL, or the set-up form's. One with no seed gets a new one. */
export function parseSetup({ pathname, searchParams }: URL): Setup {
  const [kinds, seed] = pathname.slice(PLAY_PATH.length + 1).split("/");
  const seats = (kinds ? kinds.split("-") : seatsOfForm(searchParams)).map(parseSeat);
  checkPlayers(seats.length);
  return {
    seats,
    names: seats.map((kind, i) => kind === "human" ? nameInLink(searchParams.get(`name${i + 1}`) ?? "") : ""),
    seed: seed ? parseSeed(seed) : newSeed(),
  };
}

/** With an empty seed, the link deals a new game each time it is followed. */
export function setupLink({ seats, names, seed }: Setup): string {
  const query = new URLSearchParams(names.flatMap((name, i) => name ? [[`name${i + 1}`, name]] : []))
    .toString();
  return `${PLAY_PATH}/${seats.join("-")}${seed && `/${seed}`}${query && `?${query}`}`;
}

/** What each seat is called, with a name made up for those that have none. */
export function seatNames(seats: readonly SeatKind[], names: readonly string[] = []): string[] {
  return seats.map((kind, seat) => {
    if (names[seat]) return names[seat];
    const alone = seats.indexOf(kind) === seats.lastIndexOf(kind);
    if (kind === "human") return alone ? "You" : `Player ${seat + 1}`;
    return alone
      ? botName(kind)
      : numbered(botName(kind), seats.slice(0, seat + 1).filter((k) => k === kind).length);
  });
}

function isNameOf(bot: Bot, name?: string): boolean {
  return name === botName(bot) || [1, 2, 3, 4].some((nth) => name === numbered(botName(bot), nth));
}

/** A transcript has names but no seats, so a bot is known by the name that `seatNames` gave it. */
export function guessSeats(players: number, names: readonly string[] = []): Omit<Setup, "seed"> {
  const seats = Array.from(
    { length: players },
    (_, seat): SeatKind => BOTS.find((bot) => isNameOf(bot, names[seat])) ?? "human",
  );
  const madeUp = seatNames(seats);
  return {
    seats,
    names: seats.map((kind, i) => kind === "human" && names[i] !== madeUp[i] ? tidyName(names[i] ?? "") : ""),
  };
}
