import type { TableView } from "../../engine/tables/view.ts";
import { occupantsAt, toldApart } from "../site/occupants.ts";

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
