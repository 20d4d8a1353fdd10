import type { GameKind } from "../../engine/tables/games.ts";
import type { Caller, Table } from "../../engine/tables/table.ts";
import { isOpen, isYourTurn } from "../../engine/tables/turn.ts";
import { type Lobby, type TableView, viewOf } from "../../engine/tables/view.ts";
import { StoreUnavailable } from "../../store/db.ts";
import { idsOf } from "../../store/player/players.ts";
import { readListedTables } from "../../store/tables/lists.ts";
import type { RequestState } from "../http/state.ts";
import { playBots } from "./bots.ts";

/** First the tables that wait for the caller, last those that have ended, and else the latest first. */
export async function viewsOf(state: RequestState, tables: Table[], caller: Caller): Promise<TableView[]> {
  // A bot that a restart interrupted would otherwise hide that the turn has come round to the player.
  const played = await Promise.all(tables.map((table) => playBots(state, table)));
  return played.map((table) => viewOf(table, caller, Date.now())).sort((a, b) =>
    Number(isYourTurn(b)) - Number(isYourTurn(a)) || Number(isOpen(b)) - Number(isOpen(a)) ||
    a.quietFor - b.quietFor
  );
}

export async function listTables(state: RequestState, kind: GameKind): Promise<Lobby> {
  const caller = idsOf(await state.caller.player());
  const { tables, name } = await readListedTables(state.db, caller);
  return { name, tables: await viewsOf(state, tables.filter((table) => table.kind === kind), caller) };
}

/** For a game's page, which has more to show than tables: null while KV is unavailable. */
export function readLobby(state: RequestState, kind: GameKind): Promise<Lobby | null> {
  return listTables(state, kind).catch((error) => {
    if (error instanceof StoreUnavailable) return null;
    throw error;
  });
}
