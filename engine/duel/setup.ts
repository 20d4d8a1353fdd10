/** A game at one device, as its URL names it: `/duel/play/human-bot3/otter?name1=Ann`. */
import { InputError, quote } from "../errors.ts";
import { nameInLink } from "../name.ts";
import { parseSeed } from "../random.ts";
import { type Bot, botName, isBot } from "./bot-names.ts";

export const PLAY_PATH = "/duel/play";

export type SeatKind = "human" | Bot;

export interface Setup {
  readonly seats: readonly SeatKind[];
  /** By seat. It is empty for a bot, and for a person who gave none. */
  readonly names: readonly string[];
  /** Empty until a board has been dealt. */
  readonly seed: string;
}

export function checkPlayers(players: number): void {
  if (players !== 2) {
    throw new InputError("bad_players", `Duel is for 2 players, not ${players}.`, {
      reason: "duelPlayers",
      players,
    });
  }
}

export function parseSeats(kinds: readonly string[]): SeatKind[] {
  const seats = kinds.map((text) => {
    const kind = text.trim().toLowerCase();
    if (kind === "human" || isBot(kind)) return kind;
    throw new InputError("bad_seats", `A seat is human or bot1 to bot5, not ${quote(text)}.`, {
      reason: "duelSeat",
      text: quote(text),
    });
  });
  checkPlayers(seats.length);
  return seats;
}

export function parseSetup({ pathname, searchParams }: URL): Setup {
  const [kinds, seed] = pathname.slice(PLAY_PATH.length + 1).split("/");
  const seats = parseSeats((kinds || "human-bot1").split("-"));
  const names = seats.map((kind, i) =>
    kind === "human" ? nameInLink(searchParams.get(`name${i + 1}`) ?? "") : ""
  );
  return { seats, names, seed: seed ? parseSeed(seed) : "" };
}

/** With an empty seed, the link deals a new board each time it is followed. */
export function setupLink({ seats, names, seed }: Setup): string {
  const query = String(new URLSearchParams(names.flatMap((name, i) => name ? [[`name${i + 1}`, name]] : [])));
  return `${PLAY_PATH}/${seats.join("-")}${seed && `/${seed}`}${query && `?${query}`}`;
}

/** What each seat is called, with a name made up for those that have none. */
export function seatNames({ seats, names }: Omit<Setup, "seed">): string[] {
  return seats.map((kind, seat) => {
    if (kind !== "human") return botName(kind);
    return names[seat] || (seats[1 - seat] === "human" ? `Player ${seat + 1}` : "You");
  });
}

/** A new board, with the seats swapped. Two people take their names along, so that they can see who starts. */
export function rematchOf(setup: Setup): Setup {
  const names = setup.seats.some(isBot) ? setup.names : seatNames(setup);
  return { seats: setup.seats.toReversed(), names: names.toReversed(), seed: "" };
}
