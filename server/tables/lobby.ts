import type { GameKind } from "../../engine/tables/games.ts";
import { isOpen, isYourTurn } from "../../engine/tables/turn.ts";
import { type Lobby, viewOf } from "../../engine/tables/view.ts";
import { StoreUnavailable } from "../../store/db.ts";
import { idsOf } from "../../store/player/players.ts";
import { readListedTables } from "../../store/tables/lists.ts";
import type { RequestState } from "../http/state.ts";
import { playBots } from "./bots.ts";

/** The player's tables of every game: first those that wait for them, last those that have ended, else the latest first. */
export async function listTables(state: RequestState): Promise<Lobby> {
  const caller = idsOf(await state.caller.player());
  const { tables, name } = await readListedTables(state.db, caller);
  // A bot that a restart interrupted would otherwise hide that the turn has come round to the player.
  const played = await Promise.all(tables.map((table) => playBots(state, table)));
  const views = played.map((table) => viewOf(table, caller, Date.now()));
  views.sort((a, b) =>
    Number(isYourTurn(b)) - Number(isYourTurn(a)) || Number(isOpen(b)) - Number(isOpen(a)) ||
    a.quietFor - b.quietFor
  );
  return { name, tables: views };
}

export function onlyOf(kind: GameKind, { name, tables }: Lobby): Lobby {
  return { name, tables: tables.filter((table) => table.kind === kind) };
}

/** For a game's page, which has more to show than tables: null while KV is unavailable. */
export function readLobby(state: RequestState, kind: GameKind): Promise<Lobby | null> {
  return listTables(state).then((lobby) => onlyOf(kind, lobby), (error) => {
    if (error instanceof StoreUnavailable) return null;
    throw error;
  });
}

/** Tells the browser whether its player may have an open table. Only then do its pages ask whose turn it is. */
export function setTablesCookie(state: RequestState, mayHaveOpen: boolean): void {
  state.cookies.set("tables", mayHaveOpen ? "1" : "");
}
