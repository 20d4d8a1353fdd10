/** Azool games on their way into a record and out of it. */
import * as v from "valibot";
import { botName, BOTS, isBot } from "../../engine/azool/bots/names.ts";
import { loadGame } from "../../engine/azool/game.ts";
import { packTranscript, unpackTranscript } from "../../engine/azool/packed.ts";
import { resultOf } from "../../engine/azool/scoring.ts";
import { parseTranscript } from "../../engine/azool/transcript.ts";
import { InputError } from "../../engine/errors.ts";
import { tidyName } from "../../engine/name.ts";
import { count } from "../../engine/words.ts";
import type { AzoolGame, AzoolTotals } from "../../store/azool/record.ts";
import { parseWith } from "../http/body.ts";
import { defineJob } from "../jobs/job.ts";
import type { RecordFormat } from "../record/kind.ts";
import { Count, Time } from "../record/schemas.ts";

/** The body of `POST /api/azool/results`. */
export const AzoolReport = v.object({
  /** The transcript. It is the engine's to check, since that can name the round and the move at fault. */
  record: v.unknown(),
  seats: v.array(v.picklist(["human", ...BOTS])),
  /** The player's seat. By default the first human's. */
  seat: v.nullish(Count),
  helped: v.nullish(v.array(Count)),
  resigned: v.nullish(v.array(Count)),
  playedAt: v.nullish(Time, () => Date.now()),
});

const Exported = v.object({ ...AzoolReport.entries, playedAt: Time });

/** Replays a reported game. Throws an `InputError` unless it is legal, and finished or resigned. */
function judgeAzool(report: v.InferOutput<typeof AzoolReport>): AzoolGame {
  const { seats, playedAt } = report;
  const transcript = parseTranscript(report.record), { players, names } = transcript;
  const rounds = packTranscript(transcript);
  if (seats.length !== players) {
    throw new InputError("bad_seats", `The game has ${players} seats, not ${seats.length}.`);
  }
  const seat = report.seat ?? seats.indexOf("human");
  if (seats[seat] !== "human") throw new InputError("bad_seats", `The player's seat must be a "human" one.`);
  const [helped, resigned] = [report.helped, report.resigned].map((listed) => {
    const people = [...seats.keys()].filter((index) => seats[index] === "human" && listed?.includes(index));
    return people.length > 0 ? people : undefined;
  });
  const { state } = loadGame(transcript);
  const { final, winners } = resultOf(state);
  if (!final && !resigned?.includes(seat)) {
    throw new InputError("unfinished", `The game is not finished after round ${transcript.rounds.length}.`);
  }
  const scores = final ?? state.boards.map(({ score }) => score);
  const won = winners.includes(seat) && !resigned?.includes(seat);
  return { kind: "azool", rounds, names, seats, seat, scores, won, helped, resigned, playedAt };
}

export const judgeAzoolJob = defineJob(import.meta.url, judgeAzool);

function describe({ seats, seat, names, scores, helped, resigned }: AzoolGame): string {
  const others = seats.flatMap((kind, i) => {
    if (i === seat) return [];
    if (isBot(kind)) return botName(kind).toLowerCase();
    const name = tidyName(names?.[i] ?? "") || "a friend";
    if (resigned?.includes(i)) return `${name} (resigned)`;
    return helped?.includes(i) ? `${name} (with a stand-in)` : name;
  });
  const help = helped?.includes(seat) ? ". A bot stood in for you" : "";
  return `${count(scores[seat], "point")}, against ${others.join(", ")}${help}`;
}

export const azoolFormat: RecordFormat<AzoolGame, AzoolTotals> = {
  exported({ seats, seat, scores, won, helped, resigned, rounds, names }): object {
    return { seats, seat, scores, won, helped, resigned, record: unpackTranscript(rounds, names) };
  },

  restored: (value) => judgeAzool(parseWith(Exported, value, "A game")),

  line: (game, id) => ({
    href: `/azool/games/${id}`,
    title: "Azool",
    detail: describe(game),
    resigned: game.resigned?.includes(game.seat),
  }),

  summary: ({ azool: { played, wins, points, best } }) => ({
    title: "Azool",
    played,
    figures: { Wins: wins, Average: points / played, Best: best },
  }),
};
