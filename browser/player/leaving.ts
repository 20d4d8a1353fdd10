import { outbox, waitingLetters } from "../record/outbox.ts";

/**
 * Call it before this browser may change hands. A finished game that stayed behind would be lost, or would go to the
 * next player's record. Resolves to whether all have been sent.
 */
export async function sendLastGames(): Promise<boolean> {
  await outbox().flush();
  return waitingLetters().length === 0;
}
