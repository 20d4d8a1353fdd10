import type { Handlers } from "$fresh/server.ts";
import * as v from "valibot";
import {
  gamesOfExport,
  RESTORE_BYTES,
  RESTORE_GAMES,
  type RestoreReceipt,
} from "../../engine/record/export.ts";
import { forgetLadder } from "../../server/flood/progress.ts";
import { readJson } from "../../server/http/body.ts";
import { HttpError } from "../../server/http/responses.ts";
import { checkGamesJob } from "../../server/record/restore.ts";
import type { RequestState } from "../../server/http/state.ts";
import { adoptGames } from "../../store/record/transfer.ts";

export const handler: Handlers<unknown, RequestState> = {
  async POST(req, { state }) {
    const given = gamesOfExport(await readJson(req, v.unknown(), RESTORE_BYTES));
    if (given.length > RESTORE_GAMES) {
      const message =
        `A request restores at most ${RESTORE_GAMES} games, not ${given.length}. Send them in parts.`;
      throw new HttpError(413, "too_many_games", message);
    }
    const { games, refused } = await state.share.run(checkGamesJob, given, "slow");
    const added = await adoptGames(state.db, (await state.caller.player()).id, games);
    forgetLadder(state);
    return Response.json({ added, known: games.length - added, refused } satisfies RestoreReceipt);
  },
};
