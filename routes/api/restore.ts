import type { Handlers } from "$fresh/server.ts";
import * as v from "valibot";
import {
  gamesOfExport,
  RESTORE_BYTES,
  RESTORE_GAMES,
  type RestoreReceipt,
} from "../../engine/record/export.ts";
import { parseWith, readJson } from "../../server/http/body.ts";
import { HttpError } from "../../server/http/responses.ts";
import { checkGamesJob } from "../../server/record/restore.ts";
import type { RequestState } from "../../server/http/state.ts";
import { announceWins, readAudience } from "../../store/groups/news.ts";
import { idsOf } from "../../store/player/players.ts";
import { adoptGames } from "../../store/record/transfer.ts";
import { sayRefusal } from "../../server/http/failures.ts";

const Named = v.object({ restoreId: v.optional(v.string()) });

export const handler: Handlers<unknown, RequestState> = {
  async POST(req, { state }) {
    const body = await readJson(req, v.unknown(), RESTORE_BYTES);
    const given = gamesOfExport(body), { restoreId } = parseWith(Named, body);
    if (given.length > RESTORE_GAMES) {
      const message =
        `A request restores at most ${RESTORE_GAMES} games, not ${given.length}. Send them in parts.`;
      throw new HttpError(413, "too_many_games", message);
    }
    const { games, refused: faults } = await state.share.run(checkGamesJob, given, "slow");
    const { db } = state, player = await state.caller.player(), since = Date.now();
    const [added, audience] = await Promise.all([
      adoptGames(db, player.id, games, restoreId),
      readAudience(db, player.id),
    ]);
    if (added > 0) await announceWins(db, idsOf(player), audience, since);
    const refused = faults.map((fault) => ({
      index: fault.index,
      message: fault.message,
      text: sayRefusal(fault),
    }));
    return Response.json({ added, known: games.length - added, refused } satisfies RestoreReceipt);
  },
};
