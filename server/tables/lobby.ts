import { isOpen, isYourTurn } from "../../engine/tables/turn.ts";
import { type Lobby, viewOf } from "../../engine/tables/view.ts";
import { StoreUnavailable } from "../../store/db.ts";
import { idsOf } from "../../store/player/players.ts";
import { readListedTables } from "../../store/tables/lists.ts";
import type { RequestState } from "../http/state.ts";
import { playBots } from "./bots.ts";

/** The player's tables: first those that wait for them, last those that have ended, and otherwise the latest first. */
export async function listTables(state: RequestState): Promise<Lobby> {
  const player = await state.caller.player();
  const { tables, name } = await readListedTables(state.db, player);
  // A bot that a restart interrupted would otherwise hide that the turn has come round to the player.
  const played = await Promise.all(tables.map((table) => playBots(state, table)));
  const views = played.map((table) => viewOf(table, idsOf(player), Date.now()));
  views.sort((a, b) =>
    Number(isYourTurn(b)) - Number(isYourTurn(a)) || Number(isOpen(b)) - Number(isOpen(a)) ||
    a.quietFor - b.quietFor
  );
  return { name, tables: views };
}

/** For a page that has more to show than tables: null while KV is unavailable. */
export function readLobby(state: RequestState): Promise<Lobby | null> {
  return listTables(state).catch((error) => {
    if (error instanceof StoreUnavailable) return null;
    throw error;
  });
}
