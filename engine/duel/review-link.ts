/** A game as its review's URL holds it: `/duel/review/otter?moves=2301&you=0&name2=Bot+3`. */
import { InputError, quote } from "../errors.ts";
import { nameInLink } from "../name.ts";
import { parseSeed } from "../random.ts";
import { type Absence, absenceOf, moverAt } from "../tables/absences.ts";
import { seededCells } from "./board.ts";
import { replay } from "./game.ts";

export const REVIEW_PATH = "/duel/review";

export interface ReviewedGame {
  readonly seed: string;
  readonly moves: string;
  /** By seat. */
  readonly names: readonly string[];
  /** The reader's seat, if they played. */
  readonly you?: number;
  /** The moves, counted from 0, that a bot made in a person's seat. */
  readonly byBot?: readonly number[];
}

export function movesByBot(moves: string, absences?: readonly Absence[]): number[] {
  return [...Array(moves.length).keys()].filter((move) => {
    const absence = absenceOf(absences, move % 2);
    return absence && moverAt(absence, move) !== "person";
  });
}

export function reviewLink({ seed, moves, names, you, byBot = [] }: ReviewedGame): string {
  const fields = { moves, you: `${you ?? ""}`, name1: names[0], name2: names[1], bot: byBot.join("-") };
  return `${REVIEW_PATH}/${seed}?${new URLSearchParams(Object.entries(fields).filter(([, text]) => text))}`;
}

/** Throws an `InputError` for a bad seed, move, seat or name. */
export function parseReviewLink({ pathname, searchParams: query }: URL): ReviewedGame {
  const seed = parseSeed(pathname.slice(REVIEW_PATH.length + 1)), moves = query.get("moves") ?? "";
  replay(seededCells(seed), moves);
  const you = query.get("you");
  if (you && !/^[01]$/.test(you)) {
    throw new InputError("bad_seats", `A seat is 0 or 1, not ${quote(you)}.`, {
      reason: "duelSide",
      text: quote(you),
    });
  }
  const names = [1, 2].map((number) => nameInLink(query.get(`name${number}`) ?? "") || `Player ${number}`);
  const byBot = query.get("bot")?.match(/\d+/g)?.map(Number);
  return { seed, moves, names, you: you ? Number(you) : undefined, byBot };
}
