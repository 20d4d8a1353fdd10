/** What the caller's record says of one board. */
import { viewOfAttempt } from "../../engine/flood/attempt.ts";
import type { BoardRecord, DailyStanding, TallyView } from "../../engine/flood/result.ts";
import { addToAttempt, peekAttempt, readAttempts } from "../../store/flood/attempts.ts";
import { readStanding } from "../../store/flood/daily.ts";
import { type FloodGame, identityOf } from "../../store/flood/game.ts";
import { readTally, type Tally } from "../../store/flood/record.ts";
import { hash } from "../../store/hash.ts";
import { changeRecord, readGame } from "../../store/record/records.ts";
import type { RequestState } from "../http/state.ts";
import { findBoard } from "./boards.ts";

export function viewOfTally({ unassisted }: Tally): TallyView | null {
  if (!unassisted) return null;
  const { wins, moves, best } = unassisted;
  return { wins, average: Math.round(moves / wins * 10) / 10, best };
}

export function readBoardRecord(
  { db, caller, zone }: RequestState,
  board: string,
  moves?: string | null,
): Promise<BoardRecord> {
  const { id, path } = findBoard(board);
  return caller.readOwn(async (player) => {
    const reading = readAttempts(db, player, [path]).then(([attempt]) => attempt);
    const [attempt, tally, daily, game] = await Promise.all([
      reading,
      readTally(db, player, id),
      id.kind === "daily" ? readStanding(db, { player, date: id.date, zone }, reading) : undefined,
      moves
        ? readGame(db, player, hash(identityOf({ board: path, moves }))) as Promise<FloodGame | null>
        : null,
    ]);
    return { attempt: viewOfAttempt(attempt), record: viewOfTally(tally), daily, assisted: game?.assisted };
  });
}

export async function readDailyStanding(state: RequestState, date: string): Promise<DailyStanding> {
  return (await readBoardRecord(state, `/daily/${date}`)).daily!;
}

/** Makes every game on `board` that arrives from here on assisted. Safe to repeat. */
export async function noteHelp({ db, caller }: RequestState, board: string): Promise<void> {
  const { path } = findBoard(board);
  await changeRecord(db, (await caller.player()).id, async (record) => {
    const { tx, player } = record;
    if ((await peekAttempt(tx, player, path)).helped) return;
    await addToAttempt(tx, player, path, { helped: true });
    record.save();
  });
}
