import type { Handlers } from "$fresh/server.ts";
import { readJson } from "../../../server/http/body.ts";
import { AZOOL_BODY_LIMIT, AzoolReport, judgeAzoolJob } from "../../../server/azool/record.ts";
import type { RequestState } from "../../../server/http/state.ts";
import { gameId } from "../../../store/record/games.ts";
import { changeRecord } from "../../../store/record/records.ts";

export const handler: Handlers<unknown, RequestState> = {
  async POST(req, { state }) {
    const game = await state.share.run(
      judgeAzoolJob,
      await readJson(req, AzoolReport, AZOOL_BODY_LIMIT),
      "quick",
    );
    await changeRecord(state.db, (await state.caller.player()).id, (record) => record.add(game));
    return Response.json({ id: gameId(game), seat: game.seat, scores: game.scores, won: game.won });
  },
};
