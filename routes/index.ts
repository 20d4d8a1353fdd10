import type { Handlers } from "$fresh/server.ts";
import { InputError } from "../engine/errors.ts";
import { FIRST_LEVEL } from "../engine/flood/ladder.ts";
import { makeBoardPath, parseBoardPath } from "../engine/flood/path.ts";
import { readCookie } from "../server/http/cookies.ts";
import { redirectToNewBoard } from "../server/flood/deal.ts";
import { logFailure } from "../server/http/failures.ts";
import { redirect } from "../server/http/responses.ts";
import { readProgress } from "../server/flood/progress.ts";
import type { RequestState } from "../server/http/state.ts";
import { StoreUnavailable } from "../store/db.ts";

/** The ladder board that the `current` cookie names. Anyone can write that cookie, so it is parsed. */
function unfinishedBoard(req: Request): string | undefined {
  try {
    const id = parseBoardPath(readCookie(req, "current") ?? "");
    if (id.kind === "level") return makeBoardPath(id);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

export const handler: Handlers<unknown, RequestState> = {
  async GET(req, ctx) {
    const unfinished = unfinishedBoard(req);
    if (unfinished) return redirect(unfinished);
    let level = FIRST_LEVEL;
    try {
      level = (await readProgress(ctx.state)).level;
    } catch (error) {
      // Without KV the player's level is unknown, but there is still a game to play.
      if (!(error instanceof StoreUnavailable)) throw error;
      logFailure(req, ctx, 302, error);
    }
    return redirectToNewBoard(ctx.state, level);
  },
};
