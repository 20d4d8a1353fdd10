/** Checks the games of an export. Moves are replayed; dates and targets are taken as given. */
import * as v from "valibot";
import { InputError } from "../../engine/errors.ts";
import type { RecordedGame } from "../../store/record/games.ts";
import { parseWith } from "../http/body.ts";
import { HttpError } from "../http/responses.ts";
import { defineJob } from "../jobs/job.ts";
import { formatOf, Kind } from "./kinds.ts";

const OfAKind = v.object({ kind: Kind });

type Refused = { index: number } & Pick<InputError, "code" | "message" | "facts">;

function checkGames(values: unknown[]): { games: RecordedGame[]; refused: Refused[] } {
  const games: RecordedGame[] = [], refused: Refused[] = [];
  values.forEach((value, index) => {
    try {
      games.push(formatOf(parseWith(OfAKind, value, "A game").kind).restored(value));
    } catch (error) {
      if (!(error instanceof InputError || error instanceof HttpError)) throw error;
      const { code, message, facts } = error;
      refused.push({ index, code, message, facts: facts ?? { reason: "damagedGame" } });
    }
  });
  return { games, refused };
}

export const checkGamesJob = defineJob(import.meta.url, checkGames);
