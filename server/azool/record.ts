/** Azool games on their way into a record and out of it. */
import * as v from "valibot";
import { botName, BOTS, isBot } from "../../engine/azool/bots/names.ts";
import { loadGame } from "../../engine/azool/game.ts";
import { packTranscript, unpackTranscript } from "../../engine/azool/packed.ts";
import { resultOf } from "../../engine/azool/scoring.ts";
import { parseTranscript } from "../../engine/azool/transcript.ts";
import { InputError } from "../../engine/errors.ts";
import { tidyName } from "../../engine/name.ts";
import type { GameLine } from "../../engine/record/stats.ts";
import { absenceOf, hasLeft, lastToStay, wasHelped } from "../../engine/tables/absences.ts";
import { absencesOf, type AzoolGame, type AzoolTotals } from "../../store/azool/record.ts";
import { gameId } from "../../store/record/games.ts";
import { parseWith } from "../http/body.ts";
import { defineJob } from "../jobs/job.ts";
import type { RecordFormat } from "../record/kind.ts";
import { Count, Time } from "../record/schemas.ts";
import { say } from "../../words/say.ts";
import { sayList } from "../../words/intl.ts";
import { shownName } from "../../words/names.ts";

/** The longest game there can be takes about 400 KB. */
export const AZOOL_BODY_LIMIT = 512 * 1024;

/** The body of `POST /api/azool/results`. */
export const AzoolReport = v.object({
  /** The transcript. It is the engine's to check, since that can name the round and the move at fault. */
  record: v.unknown(),
  seats: v.array(v.picklist(["human", ...BOTS])),
  /** The player's seat. By default the first human's. */
  seat: v.nullish(Count),
  helped: v.nullish(v.array(Count)),
  resigned: v.nullish(v.array(Count)),
  assisted: v.nullish(v.boolean()),
  loaded: v.nullish(v.boolean()),
  playedAt: v.nullish(Time, () => Date.now()),
});

/** No whole game is worth this many points. */
const LossPerMove = v.pipe(v.number(), v.minValue(0), v.maxValue(250));

/** The body of `POST /api/azool/reviews`. */
export const ReviewReport = v.object({ record: v.unknown(), seat: Count, lossPerMove: LossPerMove });

const Exported = v.object({ ...AzoolReport.entries, playedAt: Time, lossPerMove: v.nullish(LossPerMove) });

/** Replays a reported game. Throws an `InputError` unless it is legal, and finished or left. */
function judgeAzool(report: v.InferOutput<typeof AzoolReport>): AzoolGame {
  const { seats, playedAt } = report;
  const transcript = parseTranscript(report.record), { players, names, absences } = transcript;
  const rounds = packTranscript(transcript);
  if (seats.length !== players) {
    throw new InputError("bad_seats", `The game has ${players} seats, not ${seats.length}.`);
  }
  const seat = report.seat ?? seats.indexOf("human");
  if (seats[seat] !== "human") throw new InputError("bad_seats", `The player's seat must be a "human" one.`);
  if (absences?.some(({ seat }) => seats[seat] !== "human")) {
    throw new InputError("bad_seats", 'Only a "human" seat can have an absence.');
  }
  const [helped, resigned] = absences ? [] : [report.helped, report.resigned].map((listed) => {
    const people = [...seats.keys()].filter((index) => seats[index] === "human" && listed?.includes(index));
    return people.length > 0 ? people : undefined;
  });
  const { state } = loadGame(transcript);
  const { final, winners } = resultOf(state);
  const left = resigned?.includes(seat) || hasLeft(absenceOf(absences, seat));
  const stayed = lastToStay(absences, players) === seat;
  if (!final && !left && !stayed) {
    throw new InputError("unfinished", `The game is not finished after round ${transcript.rounds.length}.`, {
      reason: "unfinished",
    });
  }
  const scores = final ?? state.boards.map(({ score }) => score);
  const won = stayed || (winners.includes(seat) && !left);
  const help = {
    absences,
    helped,
    resigned,
    assisted: report.assisted ?? undefined,
    loaded: report.loaded || undefined,
  };
  return { kind: "azool", rounds, names, seats, seat, scores, won, playedAt, ...help };
}

export const judgeAzoolJob = defineJob(import.meta.url, judgeAzool);

/** The ID that the reviewed game has in its player's record. */
function reviewedId({ record, seat }: v.InferOutput<typeof ReviewReport>): string {
  return gameId({ kind: "azool", seat, rounds: packTranscript(parseTranscript(record)) } as AzoolGame);
}

export const reviewedIdJob = defineJob(import.meta.url, reviewedId);

function describe(game: AzoolGame): string {
  const { seats, seat, names, scores } = game, absences = absencesOf(game);
  const others = seats.flatMap((kind, i) => {
    if (i === seat) return [];
    if (isBot(kind)) return shownName(botName(kind));
    const name = shownName(tidyName(names?.[i] ?? "")) || say.azoolPlay.friend;
    if (hasLeft(absenceOf(absences, i))) return say.azoolPlay.leaver({ name });
    return wasHelped(absenceOf(absences, i)) ? say.azoolPlay.helped({ name }) : name;
  });
  return say.azoolPlay.record({
    points: scores[seat],
    rivals: sayList(others, { style: "narrow" }),
    helped: wasHelped(absenceOf(absences, seat)),
    loaded: !!game.loaded,
  });
}

export const azoolFormat: RecordFormat<AzoolGame, AzoolTotals> = {
  exported(
    { seats, seat, scores, won, rounds, names, absences, assisted, loaded, lossPerMove, ...released },
  ): object {
    const [helped = released.helped, resigned = released.resigned] = [wasHelped, hasLeft].map((test) =>
      absences?.some(test) ? absences.filter(test).map(({ seat }) => seat) : undefined
    );
    const record = unpackTranscript(rounds, names, absences);
    return { seats, seat, scores, won, assisted, loaded, lossPerMove, helped, resigned, record };
  },

  restored(value): AzoolGame {
    const exported = parseWith(Exported, value, "A game");
    return { ...judgeAzool(exported), lossPerMove: exported.lossPerMove ?? undefined };
  },

  line(game, id): GameLine {
    const own = absenceOf(absencesOf(game), game.seat);
    const href = `/azool/games/${id}`;
    const assisted = game.assisted || wasHelped(own);
    return { href, title: say.names.games.azool, detail: describe(game), assisted, resigned: hasLeft(own) };
  },

  summary: ({ azool: { played, wins, points, best } }) => ({
    played,
    figures: [["wins", wins], ["average", points / played], ["best", best]],
  }),
};
