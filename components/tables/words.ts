/** What there is to say of a table besides its moves. */
import { GAME_NAMES } from "../../browser/tables/api.ts";
import { isYourTurn } from "../../engine/tables/turn.ts";
import type { TableView } from "../../engine/tables/view.ts";
import { occupantsAt, toldApart } from "../site/occupants.ts";
import type { TableGame } from "./game.ts";

/**
 * The seats' names as the board view gives them, so that another player called "You" is never taken for the reader.
 * With `moves`, they are the names of those who sat there after that many moves.
 */
export function namesIn({ seats, seat }: TableView, moves = Infinity): string[] {
  const players = seats.map(({ name, left }, index) => ({
    name,
    you: index === seat,
    before: left ?? undefined,
  }));
  return occupantsAt(toldApart(players), moves).map(({ name }) => name);
}

function headline(view: TableView): string {
  if (isYourTurn(view)) return "● Your turn";
  if (view.status === "playing") return `${namesIn(view)[view.turn]} to play`;
  if (view.status === "waiting") return view.seat === null ? "Take a seat" : "Waiting for players";
  return view.rematch ? "Rematch" : "Game over";
}

/** The start of the tab's title. What matters comes first, since a tab shows only a few letters. */
export function tableTitle(view: TableView, closed = false): string {
  return `${closed ? "Table closed" : headline(view)} · ${GAME_NAMES[view.kind]}`;
}

/** A player who has left is news until everyone has had a turn after the bot's first. */
function leaverText(game: TableGame, view: TableView): string | undefined {
  const { seats } = view, moves = game.moveCount(view.game);
  const seat = seats.findIndex(({ left }) => left && moves - left.moves < 2 * seats.length);
  return seat < 0 ? undefined : `${namesIn(view, 0)[seat]} has left the game. A bot plays on in that seat.`;
}

/** `overdue` says that the time for this turn has run out. */
export function situation(game: TableGame, view: TableView, overdue: boolean): string | undefined {
  const { seat, seats, turn, status, rematch } = view;
  if (rematch) return seat === null ? "A rematch has started." : "A rematch is waiting for you.";
  if (status === "stopped") return game.whyStopped;
  if (status !== "playing") return undefined;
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
  if (status === "waiting") return "Waiting for players";
  if (status !== "playing") return status === "finished" ? "Finished: result and review" : "Stopped";
  if (seats[seat!].standIn) return "A bot is standing in for you";
  if (seats[seat!].invited) return "You are invited to a rematch";
  return isYourTurn(table) ? "Your turn" : `${namesIn(table)[turn]} to play`;
}

export function companyAt(table: TableView): string {
  const { seats, seat } = table;
  const others = namesIn(table).filter((_, index) => index !== seat && seats[index].kind !== "empty");
  return others.length > 0 ? `With ${others.join(", ")}` : `A table for ${seats.length}`;
}
