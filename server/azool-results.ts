/** Finished Azool games in a player's record. */
import type { GameRecord } from "../engine/azool/record.ts";
import type { Db } from "../store/db.ts";
import type { AzoolGame } from "../store/games.ts";
import { PlayerGone } from "../store/players.ts";
import { changeRecord, readGame } from "../store/records.ts";
import { HttpError } from "./http.ts";
import { type AzoolReport, judgeAzool } from "./jobs/judge-azool.ts";
import type { State } from "./state.ts";

export function recordOf({ seats, names, rounds }: AzoolGame): GameRecord {
  return { version: 1, players: seats.length, ...(names && { names }), rounds: JSON.parse(rounds) };
}

/** Records a game for the player that a stored ID has become, once. A deleted player is passed over. */
export async function recordAzoolGame(db: Db, player: string, report: AzoolReport): Promise<void> {
  const game = judgeAzool(report);
  try {
    await changeRecord(db, player, (record) => record.add(game));
  } catch (error) {
    if (!(error instanceof PlayerGone)) throw error;
  }
}

/** One of the caller's own games, or a 404. */
export async function readAzoolGame(
  state: State,
  id: string,
): Promise<{ record: GameRecord; seats: readonly string[]; seat: number; playedAt: number }> {
  const game = /^[0-9a-f]{32}$/.test(id) ? await readGame(state.db, (await state.player()).id, id) : null;
  if (game?.kind !== "azool") {
    throw new HttpError(
      404,
      "no_game",
      "Your record has no such game. A game opens only for its own player.",
    );
  }
  return { record: recordOf(game), seats: game.seats, seat: game.seat, playedAt: game.playedAt };
}
