/** A game at one device, as its URL names it: `/azool/play/human-hard/otter?name1=Ann`. */
import { InputError, quote } from "../errors.ts";
import { nameInLink, numbered, tidyName } from "../name.ts";
import { newSeed, parseSeed } from "../random.ts";
import { type Bot, BOT_LIST, botName, BOTS, LINEUP, type LineupBot } from "./bots/names.ts";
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
  throw new InputError("bad_seats", `A seat is human, ${BOT_LIST}, not ${quote(text)}.`, {
    reason: "azoolSeat",

    text: quote(text),
  });
}

/** The form sends all four seats, and `players` says how many of them count. */
function seatsOfForm(fields: URLSearchParams): string[] {
  const players = fields.get("players") ?? "2";
  if (!/^\d+$/.test(players)) {
    throw new InputError(
      "bad_players",
      `The number of players is 2 to ${MAX_PLAYERS}, not ${quote(players)}.`,
      { reason: "playersNotANumber", most: MAX_PLAYERS, text: quote(players) },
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

/** What each seat is called: a bot by its place in the lineup, and a person by their name or by one made up. */
export function seatNames(seats: readonly SeatKind[], names: readonly string[] = []): string[] {
  const kinds = seats.map((kind) => kind === "human" ? kind : botName(kind));
  return kinds.map((kind, seat) => {
    const alone = kinds.indexOf(kind) === kinds.lastIndexOf(kind);
    if (kind === "human") return names[seat] || (alone ? "You" : `Player ${seat + 1}`);
    return alone ? kind : numbered(kind, kinds.slice(0, seat + 1).filter((other) => other === kind).length);
  });
}

/** What the releases' transcripts call three of the bots. */
const RELEASED_NAMES: Partial<Record<LineupBot, string>> = {
  bot1: "Easy bot",
  bot3: "Medium bot",
  bot10: "Hard bot",
};

function isNameOf(bot: LineupBot, name?: string): boolean {
  return [botName(bot), RELEASED_NAMES[bot]].some((own) =>
    own && (name === own || [1, 2, 3, 4].some((nth) => name === numbered(own, nth)))
  );
}

/** A transcript has names but no seats, so a bot is known by the name that `seatNames` gave it. */
export function guessSeats(players: number, names: readonly string[] = []): Omit<Setup, "seed"> {
  const seats = Array.from(
    { length: players },
    (_, seat): SeatKind => LINEUP.find((bot) => isNameOf(bot, names[seat])) ?? "human",
  );
  const madeUp = seatNames(seats);
  return {
    seats,
    names: seats.map((kind, i) => kind === "human" && names[i] !== madeUp[i] ? tidyName(names[i] ?? "") : ""),
  };
}
