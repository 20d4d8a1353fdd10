import type { Bot } from "../../engine/duel/bot-names.ts";
import type { Position } from "../../engine/duel/game.ts";
import type { WorkerClient } from "../site/worker-client.ts";
import type { Thinker } from "./duel.worker.ts";

/** A bot waits this long, so that the move before its own can be seen. */
const PAUSE_MS = 650;

/** The color that `bot` picks, or nothing if its worker has failed. */
export async function botMove(
  thinker: WorkerClient<Thinker>,
  position: Position,
  bot: Bot,
): Promise<number | undefined> {
  const [color] = await Promise.all([
    thinker.call((remote) => remote.chooseMove(position, bot)).catch(() => undefined),
    new Promise((resolve) => setTimeout(resolve, PAUSE_MS)),
  ]);
  return color;
}
