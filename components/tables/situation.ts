/** What there is to say of a table besides its moves. */
import { unpackTranscript } from "../../engine/azool/packed.ts";
import { MAX_ROUNDS, moveCount } from "../../engine/azool/transcript.ts";
import type { TableView } from "../../engine/tables/view.ts";
import { namesIn } from "./names.ts";

/** A player who has left is news until everyone has had a turn after the bot's first. */
function leaverText(view: TableView): string | undefined {
  const { seats, game } = view, moves = moveCount(unpackTranscript(game));
  const seat = seats.findIndex(({ left }) => left && moves - left.moves < 2 * seats.length);
  return seat < 0 ? undefined : `${namesIn(view, 0)[seat]} has left the game. A bot plays on in that seat.`;
}

/** `overdue` says that the time for this turn has run out. */
export function situation(view: TableView, overdue: boolean): string | undefined {
  const { seat, seats, turn, status, rematch } = view;
  if (rematch) return seat === null ? "A rematch has started." : "A rematch is waiting for you.";
  if (status === "stopped") return `Stopped without a result: a game has at most ${MAX_ROUNDS} rounds.`;
  if (status !== "playing") return undefined;
  if (seats.every(({ kind, standIn }) => kind === "bot" || standIn)) {
    return seat === null ? "The game waits for a player to come back." : "The game has waited for you.";
  }
  if (seat !== null && seats[seat].standIn) return "A bot is standing in for you.";
  const { invited, standIn } = seats[turn], name = namesIn(view)[turn];
  if (turn !== seat && invited && !standIn) return `${name} is invited, and has not come yet.`;
  if (turn !== seat && overdue) return `${name} seems to be away. A bot can stand in until they are back.`;
  return leaverText(view);
}
