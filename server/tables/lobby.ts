import { isOpen } from "../../engine/azool/table/table.ts";
import { isYourTurn } from "../../engine/azool/table/turn.ts";
import { type Lobby, viewOf } from "../../engine/azool/table/view.ts";
import { StoreUnavailable } from "../../store/db.ts";
import { idsOf } from "../../store/players.ts";
import { readOpenTables } from "../../store/tables.ts";
import type { RequestState } from "../http/state.ts";
import { playBots } from "./bots.ts";

/** The player's open tables, those that wait for them first. Null while KV is unavailable. */
export async function readLobby(state: RequestState): Promise<Lobby | null> {
  try {
    const player = await state.player();
    const { tables, name } = await readOpenTables(state.db, player);
    // A bot that a restart interrupted would otherwise hide that the turn has come round to the player.
    const played = await Promise.all(tables.map((table) => playBots(state, table)));
    const views = played.filter(isOpen).toSorted((a, b) => b.expiresAt - a.expiresAt)
      .map((table) => viewOf(table, idsOf(player), Date.now()));
    return { name, tables: views.toSorted((a, b) => Number(isYourTurn(b)) - Number(isYourTurn(a))) };
  } catch (error) {
    if (error instanceof StoreUnavailable) return null;
    throw error;
  }
}
