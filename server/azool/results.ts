/** Finished Azool games in a player's record. */
import { unpackTranscript } from "../../engine/azool/packed.ts";
import type { Transcript } from "../../engine/azool/transcript.ts";
import { tidyName } from "../../engine/name.ts";
import { absencesOf } from "../../store/azool/record.ts";
import { readGame } from "../../store/record/records.ts";
import { HttpError } from "../http/responses.ts";
import type { RequestState } from "../http/state.ts";

/** One of the caller's own games, or a 404. */
export async function readAzoolGame(
  state: RequestState,
  id: string,
): Promise<
  { record: Transcript; seats: readonly string[]; seat: number; loaded?: boolean; playedAt: number }
> {
  const game = /^[0-9a-f]{32}$/.test(id)
    ? await readGame(state.db, (await state.caller.player()).id, id)
    : null;
  if (game?.kind !== "azool") {
    throw new HttpError(
      404,
      "no_game",
      "Your record has no such game. A game opens only for its own player.",
      { reason: "noGame" },
    );
  }
  return {
    record: unpackTranscript(game.rounds, game.names?.map(tidyName), absencesOf(game)),
    seats: game.seats,
    seat: game.seat,
    loaded: game.loaded,
    playedAt: game.playedAt,
  };
}
