import type { BotTallies } from "../../engine/azool/bots/standing.ts";
import { readBotTallies } from "../../store/azool/bot-tallies.ts";
import { StoreUnavailable } from "../../store/db.ts";
import type { RequestState } from "../http/state.ts";

/** The caller's record against the bots. Null while KV is unavailable, since playing needs none. */
export async function readLineup(state: RequestState): Promise<BotTallies | null> {
  try {
    return await readBotTallies(state.db, (await state.caller.player()).id);
  } catch (error) {
    if (error instanceof StoreUnavailable) return null;
    throw error;
  }
}
