import type { Handlers } from "$fresh/server.ts";
import { InputError } from "../engine/errors.ts";
import { makeBoardPath, parseBoardPath } from "../engine/flood/path.ts";
import { readCookie } from "../server/http/cookies.ts";
import { redirectToNewBoard } from "../server/flood/deal.ts";
import { redirect } from "../server/http/responses.ts";
import { progressToDealBy } from "../server/flood/progress.ts";
import type { RequestState } from "../server/http/state.ts";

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
    return redirectToNewBoard(ctx.state, (await progressToDealBy(req, ctx)).level);
  },
};
