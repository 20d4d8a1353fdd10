import type { Handlers } from "$fresh/server.ts";
import { AZOOL_BODY_LIMIT, reviewedIdJob, ReviewReport } from "../../../server/azool/record.ts";
import { readJson } from "../../../server/http/body.ts";
import type { RequestState } from "../../../server/http/state.ts";
import { type AzoolGame, withLoss } from "../../../store/azool/record.ts";
import { changeRecord } from "../../../store/record/records.ts";

export const handler: Handlers<unknown, RequestState> = {
  async POST(req, { state }) {
    const report = await readJson(req, ReviewReport, AZOOL_BODY_LIMIT);
    const id = await state.share.run(reviewedIdJob, report, "quick");
    const recorded = await changeRecord(
      state.db,
      (await state.caller.player()).id,
      (record) => record.amend<AzoolGame>(id, (game) => withLoss(record, game, report.lossPerMove)),
    );
    return Response.json({ recorded });
  },
};
