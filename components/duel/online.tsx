/** Duel as the pages of an online table take it. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { botNames } from "../../engine/duel/bot-names.ts";
import { positionOf, unpackGame } from "../../engine/duel/packed.ts";
import { movesByBot, reviewLink } from "../../engine/duel/review-link.ts";
import type { BoardProps, TableGame } from "../tables/game.ts";
import { DuelView } from "./DuelView.tsx";

function Board({ game, ...props }: BoardProps<number>): JSX.Element {
  return <DuelView position={useMemo(() => positionOf(game), [game])} {...props} />;
}

export const duelOnline: TableGame<number> = {
  kind: "duel",
  bots: botNames(),
  seatColors: [1, 3],
  moveCount: (game) => unpackGame(game).moves.length,
  withMove: (game, color) => game + color,
  Board,
  reviewPath(game, { names, absences }, you): string {
    const { seed, moves } = unpackGame(game);
    return reviewLink({ seed, moves, names, you, byBot: movesByBot(moves, absences) });
  },
};
