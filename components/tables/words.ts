/** What there is to say of a table besides its moves. */
import { absenceOf } from "../../engine/tables/absences.ts";
import { isInvitation, isYourTurn } from "../../engine/tables/turn.ts";
import type { TableView } from "../../engine/tables/view.ts";
import { sayList } from "../../words/intl.ts";
import { shownName } from "../../words/names.ts";
import { say } from "../../words/say.ts";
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

function invitationTo(view: TableView): { name: string; game: string; rematch: boolean } {
  return { name: namesIn(view)[view.opener], game: say.names.games[view.kind], rematch: !!view.isRematch };
}

export function invitationText(view: TableView): string {
  return (view.isRematch ? say.tables.invitesAgain : say.tables.invites)(invitationTo(view));
}

function headline(view: TableView): string {
  if (isInvitation(view)) return `● ${say.tables.youAreInvited}`;
  if (isYourTurn(view)) return `● ${say.tables.yourTurn}`;
  if (view.status === "playing") return say.tables.toPlay({ name: namesIn(view)[view.turn] });
  if (view.status === "waiting") return view.seat === null ? say.lobby.takeSeat : say.tables.waiting;
  return view.rematch ? say.tables.rematchTitle : say.tables.gameOver;
}

/** The start of the tab's title. What matters comes first, since a tab shows only a few letters. */
export function tableTitle(view: TableView, closed = false): string {
  return `${closed ? say.tables.closedTitle : headline(view)} · ${say.names.games[view.kind]}`;
}

/** Someone who has left, or said no, is news until everyone has had a turn after the bot's first. */
function leaverText(game: TableGame, view: TableView): string | undefined {
  const { seats, declined } = view, moves = game.moveCount(view.game);
  const isNews = (left?: { moves: number } | null): boolean =>
    !!left && moves - left.moves < 2 * seats.length;
  const seat = seats.findIndex(({ left }) => isNews(left));
  if (seat >= 0) return say.tables.left({ name: namesIn(view, -1)[seat] });
  if (!declined || !isNews(declined) || seats[declined.seat].kind !== "bot") return undefined;
  return say.tables.declined({ name: shownName(declined.name) });
}

function walkoverText(view: TableView, winner: number): string {
  const names = namesIn(view, -1), duel = names.length === 2;
  if (winner !== view.seat) return say.tables.walkover({ name: names[winner] });
  if (view.status !== "playing") return say.tables.wonAlready;
  return duel ? say.tables.rivalLeft({ name: names[1 - winner] }) : say.tables.othersLeft;
}

/** `overdue` says that the time for this turn has run out. */
export function situation(game: TableGame, view: TableView, overdue: boolean): string | undefined {
  const { seat, seats, turn, status, rematch, winner } = view;
  if (rematch) return view.rematchWaits ? say.tables.rematchWaits : say.tables.hasRematch;
  if (status === "stopped") return game.whyStopped;
  if (winner !== null && !(winner === seat && seats[seat].standIn)) return walkoverText(view, winner);
  if (status !== "playing") return undefined;
  if (isInvitation(view)) return say.tables.invitesNotice(invitationTo(view));
  if (seats.every(({ kind, standIn }) => kind === "bot" || standIn)) {
    return seat === null ? say.tables.waitsForAnyone : say.tables.waitedForYou;
  }
  if (seat !== null && seats[seat].standIn) return say.tables.standInNotice;
  const { invited, standIn } = seats[turn], name = namesIn(view)[turn];
  if (turn !== seat && invited && !standIn) return say.tables.notCome({ name });
  if (turn !== seat && overdue) return say.tables.seemsAway({ name });
  return leaverText(game, view);
}

/** How one of the player's own tables stands, in a list of them. */
export function standingAt(table: TableView): string {
  const { seats, seat, status, turn } = table;
  if (isInvitation(table)) return invitationText(table);
  if (table.winner === seat) {
    return status === "playing" ? say.tables.wonPlayOn : say.tables.wonForFun;
  }
  if (status === "waiting") return say.tables.waiting;
  if (status !== "playing") return status === "finished" ? say.tables.finished : say.tables.stopped;
  if (seats[seat!].standIn) return say.tables.standIn;
  return isYourTurn(table) ? say.tables.yourTurn : say.tables.toPlay({ name: namesIn(table)[turn] });
}

export function companyAt(table: TableView): string {
  const { seats, seat } = table;
  const others = namesIn(table, -1).filter((_, index) => index !== seat && seats[index].kind !== "empty");
  return others.length > 0
    ? say.tables.company({ names: sayList(others, { style: "narrow" }) })
    : say.tables.tableFor({ seats: seats.length });
}
