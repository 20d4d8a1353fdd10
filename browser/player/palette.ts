/** The palette is the one setting that belongs to a player and not to a device: it may be all that they can see. */
import type { PlayerStatus } from "../../engine/player/view.ts";
import type { Preferences } from "../site/preferences.ts";
import { answerTo, request } from "../site/request.ts";
import { load } from "../site/storage.ts";

/** Tells the server of a choice, for the devices that sign in later. */
export function sendPalette(palette: Preferences["palette"]): Promise<unknown> {
  return request("/api/player", { palette }, { outlivesPage: true });
}

/** Sends a choice that the server has not heard of, such as one that was made offline. */
export async function sendUnsentPalette(): Promise<void> {
  const palette = load<Partial<Preferences>>("preferences")?.palette;
  if (palette && (await answerTo<PlayerStatus>("/api/player"))?.palette === null) await sendPalette(palette);
}
