/** When to offer to keep the player. */
import type { PlayerStatus } from "../../engine/player/view.ts";
import { answerTo } from "../site/request.ts";
import { load, save } from "../site/storage.ts";

const KEY = "keep-offer";
const QUIET_MS = 30 * 86_400_000;

/** Makes no offer, and asks the server nothing, for a month. */
export function restOffer(): void {
  save(KEY, Date.now() + QUIET_MS);
}

export async function isOfferDue(): Promise<boolean> {
  if ((load<number>(KEY) ?? 0) > Date.now()) return false;
  const status = await answerTo<PlayerStatus>("/api/player");
  if (status?.kept) restOffer();
  return status !== undefined && !status.kept && status.played > 0;
}
