/** Flood games on their way into a record and out of it. */
import * as v from "valibot";
import { InputError } from "../../engine/errors.ts";
import type { Board } from "../../engine/flood/board.ts";
import { type Outcome, outcomeOf, replay } from "../../engine/flood/game.ts";
import { MAX_MOVES } from "../../engine/flood/limits.ts";
import { playableBoardOf } from "../../engine/flood/solver/par.ts";
import { MOST_SKIPPED } from "../../engine/flood/streak.ts";
import { type FloodGame, starsOf } from "../../store/flood/game.ts";
import type { FloodTotals } from "../../store/flood/record.ts";
import { parseWith } from "../http/body.ts";
import type { RecordFormat } from "../record/kind.ts";
import { Count, Time } from "../record/schemas.ts";
import { findBoard } from "./boards.ts";
import { say } from "../../words/say.ts";
import { boardName } from "../../words/board-name.ts";

const PLAY = {
  board: v.string(),
  moves: v.string(),
  assisted: v.nullish(v.boolean(), false),
  undos: v.nullish(Count, 0),
};

/** The body of `POST /api/results`. */
export const Report = v.object({
  ...PLAY,
  playedAt: v.nullish(Time, () => Date.now()),
  startedAt: v.nullish(Time, () => Date.now()),
});

const Exported = v.object({
  ...PLAY,
  playedAt: Time,
  target: v.pipe(Count, v.minValue(1), v.maxValue(MAX_MOVES)),
  targetVersion: Count,
  streak: v.nullish(v.boolean(), false),
  skipped: v.optional(v.pipe(Count, v.maxValue(MOST_SKIPPED))),
});

/** How a game ended. Throws an `InputError` unless the moves end it exactly. */
export function judge(board: Board, moves: string): Outcome {
  const position = replay(board, moves);
  const outcome = outcomeOf(board, position);
  if (outcome) return outcome;
  const left = board.cells.length - position.size;
  throw new InputError(
    "unfinished",
    `The game is not finished: after move ${moves.length}, ${left} of ${board.cells.length} cells are left.`,
    { reason: "unfinished" },
  );
}

export const floodFormat: RecordFormat<FloodGame, FloodTotals> = {
  exported({ board, moves, won, target, targetVersion, assisted, undos, streak, skipped }): object {
    return { board, moves, won, target, targetVersion, assisted, undos, streak, skipped };
  },

  restored(value): FloodGame {
    const game = parseWith(Exported, value, "A game");
    const { id, path } = findBoard(game.board);
    const won = judge(playableBoardOf(id), game.moves) === "won";
    const streak = game.streak && id.kind === "daily" && id.date >= "1970" && won && !game.assisted;
    return { ...game, kind: "flood", board: path, won, streak };
  },

  line: (game) => ({
    href: `${game.board}?replay=${game.moves}&review=1`,
    title: boardName(game.board),
    detail: say.floodStats.line({ moves: game.moves.length, target: game.target }),
    stars: starsOf(game),
    assisted: game.assisted,
  }),
};
