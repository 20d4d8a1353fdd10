/** Checks the games of an export. Moves are replayed; dates and targets are taken as given. */
import * as v from "valibot";
import { InputError } from "../../engine/errors.ts";
import type { RestoreReceipt } from "../../engine/record/export.ts";
import { MAX_MOVES } from "../../engine/flood/limits.ts";
import { playableBoardOf } from "../../engine/flood/solver/par.ts";
import { MOST_SKIPPED } from "../../engine/flood/streak.ts";
import type { RecordedGame } from "../../store/record/games.ts";
import { findBoard } from "../flood/boards.ts";
import { parseWith } from "../http/body.ts";
import { HttpError } from "../http/responses.ts";
import { defineJob } from "./job.ts";
import { judge } from "../flood/judge.ts";
import { AzoolResult, Count, Report, Time } from "../record/schemas.ts";
import { judgeAzool } from "./judge-azool.ts";

const Exported = v.variant("kind", [
  v.object({
    ...Report.entries,
    kind: v.literal("flood"),
    playedAt: Time,
    target: v.pipe(Count, v.minValue(1), v.maxValue(MAX_MOVES)),
    targetVersion: Count,
    streak: v.nullish(v.boolean(), false),
    skipped: v.optional(v.pipe(Count, v.maxValue(MOST_SKIPPED))),
  }),
  v.object({ ...AzoolResult.entries, kind: v.literal("azool"), playedAt: Time }),
], 'must be "flood" or "azool"');

function checkGame(value: unknown): RecordedGame {
  const game = parseWith(Exported, value, "A game");
  if (game.kind === "azool") return judgeAzool(game);
  const { id, path } = findBoard(game.board);
  const won = judge(playableBoardOf(id), game.moves) === "won";
  const streak = game.streak && id.kind === "daily" && id.date >= "1970" && won && !game.assisted;
  return { ...game, board: path, won, streak };
}

export default defineJob(import.meta.url, (values: unknown[]) => {
  const games: RecordedGame[] = [], refused: RestoreReceipt["refused"] = [];
  values.forEach((value, index) => {
    try {
      games.push(checkGame(value));
    } catch (error) {
      if (!(error instanceof InputError || error instanceof HttpError)) throw error;
      refused.push({ index, message: error.message });
    }
  });
  return { games, refused };
});
