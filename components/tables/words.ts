/** What there is to say of a table besides its moves. */
import { absenceOf } from "../../engine/tables/absences.ts";
import { GAME_NAMES, isInvitation, isYourTurn } from "../../engine/tables/turn.ts";
import type { TableView } from "../../engine/tables/view.ts";
import { holderAt, type Occupant, seatBegunBy, toldApart } from "../site/occupants.ts";
import type { TableGame } from "./game.ts";

export function occupantsIn({ seats, seat: own, absences }: TableView): Occupant[] {
  return seats.map(({ kind, name, standIn, left }, seat) => {
    const first = { name: left?.name ?? name, bot: kind === "bot" || standIn, you: seat === own };
    return seatBegunBy(first, absenceOf(absences, seat), name);
  });
}

/**
 * The seats' names as the board view gives them, so that another player called "You" is never taken for the reader.
 * With `move`, they are the names of those who sat there at that move.
 */
export function namesIn(view: TableView, move = Infinity): string[] {
  return toldApart(occupantsIn(view)).map((player) => holderAt(player, move).name);
}

export function invitationText(view: TableView): string {
  const host = namesIn(view)[view.opener];
  return view.isRematch
    ? `${host} invites you to a rematch`
    : `${host} invites you to play ${GAME_NAMES[view.kind]}`;
}

function headline(view: TableView): string {
  if (isInvitation(view)) return "● You are invited";
  if (isYourTurn(view)) return "● Your turn";
  if (view.status === "playing") return `${namesIn(view)[view.turn]} to play`;
  if (view.status === "waiting") return view.seat === null ? "Take a seat" : "Waiting for players";
  return view.rematch ? "Rematch" : "Game over";
}

/** The start of the tab's title. What matters comes first, since a tab shows only a few letters. */
export function tableTitle(view: TableView, closed = false): string {
  return `${closed ? "Table closed" : headline(view)} · ${GAME_NAMES[view.kind]}`;
}

/** Someone who has left, or said no, is news until everyone has had a turn after the bot's first. */
function leaverText(game: TableGame, view: TableView): string | undefined {
  const { seats, declined } = view, moves = game.moveCount(view.game);
  const isNews = (left?: { moves: number } | null): boolean =>
    !!left && moves - left.moves < 2 * seats.length;
  const seat = seats.findIndex(({ left }) => isNews(left));
  if (seat >= 0) return `${namesIn(view, -1)[seat]} has left the game. A bot plays on in that seat.`;
  if (!declined || !isNews(declined) || seats[declined.seat].kind !== "bot") return undefined;
  return `${declined.name} said no this time. A bot plays in that seat.`;
}

function walkoverText(view: TableView, winner: number): string {
  const names = namesIn(view, -1), duel = names.length === 2;
  if (winner !== view.seat) return `${names[winner]} has won, because everyone else left.`;
  if (view.status !== "playing") return "You had won already. The rest was for fun.";
  return duel
    ? `${names[1 - winner]} has left, so you have won! You can play on for fun.`
    : "The others have left, so you have won! You can play on for fun.";
}

/** `overdue` says that the time for this turn has run out. */
export function situation(game: TableGame, view: TableView, overdue: boolean): string | undefined {
  const { seat, seats, turn, status, rematch, winner } = view;
  if (rematch) return view.rematchWaits ? "A rematch is waiting for you." : "This game has a rematch.";
  if (status === "stopped") return game.whyStopped;
  if (winner !== null && !(winner === seat && seats[seat].standIn)) return walkoverText(view, winner);
  if (status !== "playing") return undefined;
  if (isInvitation(view)) return `${invitationText(view)}.`;
  if (seats.every(({ kind, standIn }) => kind === "bot" || standIn)) {
    return seat === null ? "The game waits for a player to come back." : "The game has waited for you.";
  }
  if (seat !== null && seats[seat].standIn) return "A bot is standing in for you.";
  const { invited, standIn } = seats[turn], name = namesIn(view)[turn];
  if (turn !== seat && invited && !standIn) return `${name} is invited, and has not come yet.`;
  if (turn !== seat && overdue) return `${name} seems to be away. A bot can stand in until they are back.`;
  return leaverText(game, view);
}

/** How one of the player's own tables stands, in a list of them. */
export function standingAt(table: TableView): string {
  const { seats, seat, status, turn } = table;
  if (isInvitation(table)) return invitationText(table);
  if (table.winner === seat) {
    return status === "playing" ? "You have won. Play on for fun?" : "You won. The rest was for fun";
  }
  if (status === "waiting") return "Waiting for players";
  if (status !== "playing") return status === "finished" ? "Finished: result and review" : "Stopped";
  if (seats[seat!].standIn) return "A bot is standing in for you";
  return isYourTurn(table) ? "Your turn" : `${namesIn(table)[turn]} to play`;
}

export function companyAt(table: TableView): string {
  const { seats, seat } = table;
  const others = namesIn(table, -1).filter((_, index) => index !== seat && seats[index].kind !== "empty");
  return others.length > 0 ? `With ${others.join(", ")}` : `A table for ${seats.length}`;
}
