import { mergeSome } from "../../store/record/transfer.ts";
import { redirect } from "../http/responses.ts";
import type { RequestState } from "../http/state.ts";
import { SIGNED_OUT_COOKIE } from "../player/identity.ts";

/** Ends a form's POST. Most records are merged by this one step; the stats page goes on with a longer one. */
export async function mergeAndShowStats(state: RequestState): Promise<Response> {
  const { done } = await mergeSome(state.db, (await state.caller.player()).id);
  state.cookies.set(SIGNED_OUT_COOKIE, "");
  return redirect(done ? "/stats?done=linked" : "/stats", 303);
}
