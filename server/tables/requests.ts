/** What the table routes share: finding the table, and the answer that describes it. */
import { quote } from "../../engine/errors.ts";
import { type GameKind, isGameKind, rulesOf } from "../../engine/tables/games.ts";
import type { Table, TableRef } from "../../engine/tables/table.ts";
import { isOpen, isYourTurn } from "../../engine/tables/turn.ts";
import { namesAtTable, type TableView, viewOf } from "../../engine/tables/view.ts";
import { idsOf } from "../../store/player/players.ts";
import { noSuchTable, readTable } from "../../store/tables/rows.ts";
import { HttpError } from "../http/responses.ts";
import type { RequestState } from "../http/state.ts";
import { playBots } from "./bots.ts";

/** The API's state of a table, apart from the game's own fields. */
export interface TableState extends TableView {
  finished: boolean;
  /** Open on this table, at the server that answered. */
  streams: number;
}

export function parseKind(game: string): GameKind {
  if (isGameKind(game)) return game;
  throw new HttpError(404, "not_found", `There are no tables for a game called ${quote(game)}.`, {
    reason: "notFound",
  });
}

export function parseRef({ game, id }: Record<string, string>): TableRef {
  const kind = parseKind(game);
  if (!/^[0-9a-f]{32}$/i.test(id)) throw noSuchTable();
  return { kind, id: id.toLowerCase() };
}

export async function findTable({ db }: RequestState, { kind, id }: TableRef): Promise<Table> {
  const table = await readTable(db, id);
  if (table?.kind !== kind) throw noSuchTable();
  return table;
}

/** Plays the bots whose turn it is, and describes the table as the caller sees it. */
export async function describeTable(state: RequestState, found: Table): Promise<TableState> {
  const table = await playBots(state, found);
  const view = viewOf(table, idsOf(await state.caller.player()), Date.now());
  return {
    ...view,
    ...rulesOf(table).describe(
      table.game,
      { names: namesAtTable(table), absences: table.absences },
      isYourTurn(view),
    ),
    finished: !isOpen(table),
    streams: state.tables.listenersAt(table.id).length,
  };
}
