import type { BotRecord } from "../../engine/azool/bots/standing.ts";
import { readBotRecord } from "../../store/azool/bot-tallies.ts";
import { StoreUnavailable } from "../../store/db.ts";
import type { RequestState } from "../http/state.ts";

/** The caller's record against the bots. Null while KV is unavailable, since playing needs none. */
export async function readLadder(state: RequestState): Promise<BotRecord | null> {
  try {
    return await readBotRecord(state.db, (await state.player()).id);
  } catch (error) {
    if (error instanceof StoreUnavailable) return null;
    throw error;
  }
}
