/** Who is at a table, and what they say. None of it changes the table's version, so none of it makes a move stale. */
import { InputError, quote } from "../errors.ts";
import { REACTION_GAP_MS, type ReactionName, REACTIONS } from "./reactions.ts";
import {
  type Caller,
  changeSeat,
  holds,
  type HumanSeat,
  requireSeat,
  type Seat,
  type Table,
} from "./table.ts";

/** A server vouches for a player this long at a time, so that one that dies leaves nobody present for good. */
const PRESENCE_MS = 5 * 60_000;
const RENEW_MS = 60_000;

/** Notes that the caller has seen how the game ended. */
export function seeEnd(table: Table, caller: Caller): Table {
  const missed = (seat: Seat): boolean => holds(seat, caller) && !!seat.missedEnd;
  if (!table.seats.some(missed)) return table;
  return { ...table, seats: table.seats.map((seat) => missed(seat) ? { ...seat, missedEnd: false } : seat) };
}

/** Notes that the players in `here` have the table in sight, and that `gone` no longer has, unless in `here` too. */
export function notePresence(table: Table, here: Caller, gone: Caller, now: number): Table {
  const present: Record<string, number> = {};
  for (const seat of table.seats) {
    if (seat.kind !== "human") continue;
    const until = table.present?.[seat.player] ?? 0;
    if (here.includes(seat.player)) present[seat.player] = until > now + RENEW_MS ? until : now + PRESENCE_MS;
    else if (until > now && !gone.includes(seat.player)) present[seat.player] = until;
  }
  const same = JSON.stringify(present) === JSON.stringify(table.present ?? {});
  return seeEnd(same ? table : { ...table, present }, here);
}

export function parseReaction(text: string): ReactionName {
  const name = text.trim().toLowerCase();
  if (REACTIONS.includes(name as ReactionName)) return name as ReactionName;
  const names = REACTIONS.join(", ");
  throw new InputError("bad_reaction", `A reaction is one of ${names}; not ${quote(text)}.`);
}

export function react(table: Table, caller: Caller, name: ReactionName, now: number): Table {
  const index = requireSeat(table, caller);
  const { reaction: last } = table.seats[index] as HumanSeat;
  if (last && Math.abs(now - last.at) < REACTION_GAP_MS) {
    throw new InputError("too_many_reactions", `You can react once in ${REACTION_GAP_MS / 1000} seconds.`, {
      reason: "tooManyReactions",
      seconds: REACTION_GAP_MS / 1000,
    });
  }
  return changeSeat(table, index, { reaction: { name, at: now } });
}
