import type { Handlers } from "$fresh/server.ts";
import { progressOf } from "../../server/flood/progress.ts";
import type { RequestState } from "../../server/http/state.ts";
import { readRatings } from "../../server/record/ratings.ts";
import { readTotals } from "../../store/record/records.ts";

export const handler: Handlers<unknown, RequestState> = {
  async GET(_req, { state: { caller, db } }) {
    const [totals, ratings] = await caller.readOwn((player) =>
      Promise.all([readTotals(db, player), readRatings(db, player)])
    );
    return Response.json({ ...progressOf(totals), ratings });
  },
};
