import { loadGame } from "../../engine/azool/game.ts";
import { packTranscript } from "../../engine/azool/packed.ts";
import { parseTranscript } from "../../engine/azool/transcript.ts";
import { resultOf } from "../../engine/azool/scoring.ts";
import { InputError } from "../../engine/errors.ts";
import type { AzoolGame } from "../../store/record/games.ts";
import { defineJob } from "./job.ts";

export interface AzoolReport {
  /** A game record, not yet checked. */
  record: unknown;
  /** "human" or a bot's name, for each seat. */
  seats: readonly string[];
  /** The player's seat. By default the first human's. */
  seat?: number | null;
  helped?: readonly number[] | null;
  resigned?: readonly number[] | null;
  playedAt: number;
}

/** Replays a reported game. Throws an `InputError` unless it is legal, and finished or resigned. */
export function judgeAzool(report: AzoolReport): AzoolGame {
  const { seats, playedAt } = report;
  const record = parseTranscript(report.record);
  const rounds = packTranscript(record);
  if (seats.length !== record.players) {
    throw new InputError("bad_seats", `The game has ${record.players} seats, not ${seats.length}.`);
  }
  const seat = report.seat ?? seats.indexOf("human");
  if (seats[seat] !== "human") throw new InputError("bad_seats", `The player's seat must be a "human" one.`);
  const [helped, resigned] = [report.helped, report.resigned].map((listed) => {
    const people = [...seats.keys()].filter((index) => seats[index] === "human" && listed?.includes(index));
    return people.length > 0 ? people : undefined;
  });
  const { state } = loadGame(record);
  const { final, winners } = resultOf(state);
  if (!final && !resigned?.includes(seat)) {
    throw new InputError("unfinished", `The game is not finished after round ${record.rounds.length}.`);
  }
  const scores = final ?? state.boards.map(({ score }) => score);
  const won = winners.includes(seat) && !resigned?.includes(seat);
  return { kind: "azool", rounds, names: record.names, seats, seat, scores, won, helped, resigned, playedAt };
}

export default defineJob(import.meta.url, judgeAzool);
