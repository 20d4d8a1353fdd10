/** Games of Duel on their way into a record and out of it. */
import * as v from "valibot";
import { seededCells } from "../../engine/duel/board.ts";
import { isOver, replay, winnerOf } from "../../engine/duel/game.ts";
import { movesByBot, reviewLink } from "../../engine/duel/review-link.ts";
import { parseSeats, seatNames } from "../../engine/duel/setup.ts";
import { InputError } from "../../engine/errors.ts";
import { nameInLink } from "../../engine/name.ts";
import { parseSeed } from "../../engine/random.ts";
import type { GameLine } from "../../engine/record/stats.ts";
import { absenceOf, hasLeft, lastToStay, wasHelped } from "../../engine/tables/absences.ts";
import { type DuelGame, type DuelTotals, isDraw } from "../../store/duel/record.ts";
import { sayScore } from "../../words/intl.ts";
import { shownName } from "../../words/names.ts";
import { say } from "../../words/say.ts";
import { parseWith } from "../http/body.ts";
import type { RecordFormat } from "../record/kind.ts";
import { Count, Time } from "../record/schemas.ts";

/** More than any game has. */
const MOST_MOVES = 256;

const Absence = v.object({
  seat: v.picklist([0, 1]),
  standIn: v.optional(v.pipe(v.array(Count), v.maxLength(MOST_MOVES))),
  left: v.optional(Count),
});

/** The body of `POST /api/duel/results`. */
export const DuelReport = v.object({
  seed: v.string(),
  moves: v.string(),
  seats: v.array(v.string()),
  /** The player's seat. By default the first human's. */
  seat: v.nullish(Count),
  names: v.nullish(v.pipe(v.array(v.string()), v.length(2))),
  assisted: v.nullish(v.boolean()),
  playedAt: v.nullish(Time, () => Date.now()),
});

const Exported = v.object({
  ...DuelReport.entries,
  absences: v.nullish(v.pipe(v.array(Absence), v.maxLength(2))),
  playedAt: Time,
});

/** Replays a reported game. Throws an `InputError` unless it is legal, and finished or left. */
export function judgeDuel(report: v.InferOutput<typeof Exported>): DuelGame {
  const { moves, absences, playedAt } = report;
  const seed = parseSeed(report.seed), seats = parseSeats(report.seats);
  const seat = report.seat ?? seats.indexOf("human");
  if (seats[seat] !== "human") throw new InputError("bad_seats", `The player's seat must be a "human" one.`);
  if (absences?.some(({ seat }) => seats[seat] !== "human")) {
    throw new InputError("bad_seats", 'Only a "human" seat can have an absence.');
  }
  const names = report.names?.map(nameInLink);
  const end = replay(seededCells(seed), moves);
  const left = hasLeft(absenceOf(absences ?? [], seat)), stayed = lastToStay(absences ?? [], 2) === seat;
  if (!isOver(end) && !left && !stayed) {
    throw new InputError("unfinished", `The game is not finished after move ${moves.length}.`, {
      reason: "unfinished",
    });
  }
  return {
    kind: "duel",
    seed,
    moves,
    seats,
    seat,
    scores: end.scores,
    playedAt,
    won: stayed || (winnerOf(end) === seat && !left),
    ...(names?.some(Boolean) && { names }),
    ...(report.assisted && { assisted: true }),
    ...(absences && { absences }),
  };
}

export const duelFormat: RecordFormat<DuelGame, DuelTotals> = {
  exported({ seed, moves, seats, seat, names, scores, won, assisted, absences }): object {
    return { seed, moves, seats, seat, names, scores, won, assisted, absences };
  },

  restored: (value) => judgeDuel(parseWith(Exported, value, "A game")),

  line(game): GameLine {
    const { seed, moves, seat, scores, absences } = game, own = absenceOf(absences, seat);
    const names = seatNames({ seats: parseSeats(game.seats), names: game.names ?? [] });
    const match = { score: sayScore([scores[seat], scores[1 - seat]]), name: shownName(names[1 - seat]) };
    return {
      href: reviewLink({ seed, moves, names, you: seat, byBot: movesByBot(moves, absences) }),
      title: say.names.games.duel,
      detail: hasLeft(absenceOf(absences, 1 - seat))
        ? say.duel.againstLeaver(match)
        : say.duel.against(match),
      assisted: game.assisted || wasHelped(own),
      resigned: hasLeft(own),
      drawn: isDraw(game),
    };
  },

  summary: ({ duel: { played, wins, draws } }) => ({
    played,
    figures: [["wins", wins], ["draws", draws], ["losses", played - wins - draws]],
  }),
};
