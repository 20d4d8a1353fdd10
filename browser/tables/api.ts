/** Where a table is found, and how often to ask for news of it. */
import type { GameKind } from "../../engine/tables/games.ts";
import { tablePath } from "../../engine/tables/turn.ts";
import type { TableView } from "../../engine/tables/view.ts";

/** The game of a table that the browser stored without naming one. */
export const FIRST_GAME: GameKind = "azool";

export type TableRef = Pick<TableView, "kind" | "id">;

export const tableApi = (table: TableRef, action?: string): string =>
  `/api${tablePath(table)}${action ? `/${action}` : ""}`;

const SECOND = 1000;
const MINUTE = 60 * SECOND;

/**
 * Every ask costs reads of KV, so a quiet table gets fewer. The pause is `least` for as long as the table counts as
 * `lively` after a change, and then grows with the quiet, up to `most`.
 */
function pace(least: number, lively: number, most: number): (quietMs: number) => number {
  return (quietMs) => Math.min(Math.max(least, (quietMs - lively) / 2), most);
}

/** A table's own page keeps up for as long as a turn may take. The news is for every other page. */
export const PAUSES = {
  table: pace(1250, 5 * MINUTE, 30 * SECOND),
  news: pace(15 * SECOND, 2 * MINUTE, 5 * MINUTE),
};
