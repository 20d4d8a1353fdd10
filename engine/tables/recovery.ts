/** Getting a seat back in another browser: with a pass from the old one, or from the other players. */
import { InputError } from "../errors.ts";
import { isPresent } from "./company.ts";
import { PASS_MS } from "./limits.ts";
import { standInWait, takeBack } from "./seats.ts";
import {
  type Caller,
  changeSeat,
  type HumanSeat,
  requireSeat,
  revisionOf,
  seatOf,
  type Table,
} from "./table.ts";
import { isOpen } from "./turn.ts";

export const BAD_PASS = {
  code: "bad_pass",
  message: "That link to a seat is used or expired. Make another where you have the seat.",
};

function requireOpen(table: Table): void {
  if (!isOpen(table)) throw new InputError("game_over", "The game is over.");
}

function moveSeat(table: Table, index: number, player: string, now: number, former?: string): Table {
  const moved = changeSeat(table, index, { player, former, pass: undefined });
  const answered = table.claim?.seat === index || table.claim?.player === player;
  return takeBack(answered ? { ...moved, claim: undefined } : moved, [player], now);
}

/** Gives the caller's seat a pass, in place of any earlier one. `hash` is that of its secret. */
export function issuePass(table: Table, caller: Caller, hash: string, now: number): Table {
  const index = requireSeat(table, caller);
  requireOpen(table);
  return changeSeat(table, index, { pass: { hash, until: now + PASS_MS } });
}

/** The seat that a pass is for. Null if it is unknown, used or expired. */
export function seatOfPass(table: Table, hash: string, now: number): number | null {
  const index = table.seats.findIndex((seat) =>
    seat.kind === "human" && seat.pass?.hash === hash && seat.pass.until > now
  );
  return index >= 0 && isOpen(table) ? index : null;
}

/** Moves a seat to the bearer of its pass. A repeat does no harm. */
export function redeemPass(table: Table, caller: Caller, hash: string, now: number): Table {
  if (seatOf(table, caller) !== null) return table;
  const index = seatOfPass(table, hash, now);
  if (index === null) throw new InputError(BAD_PASS.code, BAD_PASS.message);
  return moveSeat(table, index, caller[0], now);
}

/** Gives a seat back to a caller from whom the others handed it away. For anyone else it changes nothing. */
export function reclaimSeat(table: Table, caller: Caller, index: number, now: number): Table {
  const seat = table.seats[index];
  const wasTheirs = seat?.kind === "human" && seat.former && caller.includes(seat.former);
  return wasTheirs && isOpen(table) && seatOf(table, caller) === null
    ? moveSeat(table, index, caller[0], now)
    : table;
}

/** Asks the players for a seat, in place of any earlier claim. A caller who has a seat keeps it. */
export function claimSeat(table: Table, caller: Caller, index: number): Table {
  if (seatOf(table, caller) !== null) return table;
  requireOpen(table);
  const seat = table.seats[index];
  if (seat?.kind !== "human") throw new InputError("bad_seat", `Seat ${index} is not a person's.`);
  if (table.claim?.seat === index && caller.includes(table.claim.player)) return table;
  return { ...table, claim: { id: revisionOf(table), seat: index, player: caller[0] } };
}

/** A claim is for the seat's holder to answer, and for the other players too while the holder is absent. */
export function mayAnswerClaim(table: Table, caller: Caller, now: number): boolean {
  if (!table.claim || !isOpen(table) || seatOf(table, caller) === null) return false;
  const seat = table.seats[table.claim.seat];
  if (seat.kind !== "human") return false;
  const overdue = table.turn === table.claim.seat && standInWait(table, now) === 0;
  return caller.includes(seat.player) || !isPresent(table, seat, now) || seat.standIn || overdue;
}

/** `id` names the claim that the caller saw, so that another cannot slip into its place. */
export function answerClaim(table: Table, caller: Caller, id: number, agree: boolean, now: number): Table {
  requireSeat(table, caller);
  const { claim } = table;
  if (claim?.id !== id) throw new InputError("no_claim", "Nobody is waiting for that answer any more.");
  if (!agree) return { ...table, claim: undefined };
  if (!mayAnswerClaim(table, caller, now)) {
    throw new InputError("not_away", "That seat's player is here, so only they can hand it over.");
  }
  const seat = table.seats[claim.seat] as HumanSeat;
  return moveSeat(
    table,
    claim.seat,
    claim.player,
    now,
    caller.includes(seat.player) ? undefined : seat.player,
  );
}
