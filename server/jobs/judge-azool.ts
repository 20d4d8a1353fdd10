import { loadGame } from "../../engine/azool/game.ts";
import { packRecord } from "../../engine/azool/packed.ts";
import { parseRecord } from "../../engine/azool/record.ts";
import { resultOf } from "../../engine/azool/scoring.ts";
import { InputError } from "../../engine/errors.ts";
import type { AzoolGame } from "../../store/games.ts";
import { defineJob } from "./job.ts";

export interface AzoolReport {
  /** A game record, not yet checked. */
  record: unknown;
  /** "human" or a bot's name, for each seat. */
  seats: readonly string[];
  /** The player's seat. By default the first human's. */
  seat?: number | null;
  playedAt: number;
}

/** Replays a reported game. Throws an `InputError` unless it is legal and finished. */
export function judgeAzool(report: AzoolReport): AzoolGame {
  const { seats, playedAt } = report;
  const record = parseRecord(report.record);
  const rounds = packRecord(record);
  if (seats.length !== record.players) {
    throw new InputError("bad_seats", `The game has ${record.players} seats, not ${seats.length}.`);
  }
  const seat = report.seat ?? seats.indexOf("human");
  if (seats[seat] !== "human") throw new InputError("bad_seats", `The player's seat must be a "human" one.`);
  const { final, winners } = resultOf(loadGame(record).state);
  if (!final) {
    throw new InputError("unfinished", `The game is not finished after round ${record.rounds.length}.`);
  }
  const { names } = record;
  return { kind: "azool", rounds, names, seats, seat, scores: final, won: winners.includes(seat), playedAt };
}

export default defineJob(import.meta.url, judgeAzool);
