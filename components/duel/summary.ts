import { isOver } from "../../engine/duel/game.ts";
import { positionOf } from "../../engine/duel/packed.ts";
import type { TableView } from "../../engine/tables/view.ts";
import { sayScore } from "../../words/intl.ts";
import { say } from "../../words/say.ts";

/** How a table's game stands, in the list of a player's tables. */
export function summary({ game, seat }: TableView, ago: string): string[] {
  const position = positionOf(game), score = sayScore([position.scores[seat!], position.scores[1 - seat!]]);
  if (isOver(position)) return [say.duelStart.tableEnded({ score, ago })];
  return [position.moves ? say.duelStart.tableInPlay({ score, ago }) : say.duelStart.tableStarted({ ago })];
}
