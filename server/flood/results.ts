/** Recording a finished flood game: the server replays the moves and works out the rest itself. */
import { isUnaided, viewOfAttempt } from "../../engine/flood/attempt.ts";
import { levelAfter } from "../../engine/flood/climb.ts";
import { dateIn } from "../../engine/flood/daily.ts";
import type { Outcome } from "../../engine/flood/game.ts";
import { FIRST_LEVEL } from "../../engine/flood/ladder.ts";
import type { BoardId } from "../../engine/flood/path.ts";
import { gradeAfter, type Solved } from "../../engine/flood/puzzles.ts";
import type { GameReceipt, GameReport } from "../../engine/flood/result.ts";
import { TARGET_VERSION } from "../../engine/flood/solver/target.ts";
import type { Transaction } from "../../store/db.ts";
import { peekAttempt } from "../../store/flood/attempts.ts";
import { readStanding } from "../../store/flood/daily.ts";
import { type FloodGame, starsOf } from "../../store/flood/game.ts";
import { tallyOf } from "../../store/flood/record.ts";
import { announceWin, findAudience } from "../../store/groups/news.ts";
import { idsOf } from "../../store/player/players.ts";
import { changeRecord } from "../../store/record/records.ts";
import { type DailyPlay, judgeStreakDay } from "../../store/flood/streaks.ts";
import { viewOfTally } from "./attempts.ts";
import type { FoundBoard } from "./boards.ts";
import { parseWith } from "../http/body.ts";
import { targetJob } from "./jobs.ts";
import { findPlayable } from "./playable.ts";
import { type Progress, progressOf } from "./progress.ts";
import { judge, Report } from "./record.ts";
import type { RequestState } from "../http/state.ts";

function findTarget(state: RequestState, { path, board }: FoundBoard): Promise<number> {
  const size = board.cells.length * board.colors;
  const lane = size <= 10 * 10 * 6 ? "quick" : size <= 24 * 24 * 6 ? "medium" : "slow";
  return state.share.runCached(targetJob, board, lane, path);
}

function wayOn(id: BoardId, outcome: Outcome, { levels }: Progress, solved: Solved, today: string): string {
  if (id.kind === "puzzle") return `/puzzle/${outcome === "won" ? gradeAfter(solved, id.grade) : id.grade}`;
  if (id.kind === "level") {
    if (outcome === "lost") return `/level/${id.level}`;
    const next = levelAfter(id.level, (level) => levels[level - FIRST_LEVEL].won);
    return next ? `/level/${next}` : "/finale";
  }
  return id.kind === "daily" && id.date !== today ? "/daily" : "/play";
}

/** A game as it enters the record, judged by what the record knows of its board and of the streak. */
async function admit(
  tx: Transaction,
  player: string,
  reported: FloodGame,
  day?: DailyPlay,
): Promise<FloodGame> {
  const { first, helped = false } = await peekAttempt(tx, player, reported.board);
  const game = { ...reported, assisted: reported.assisted || helped };
  if (!day || !game.won || game.assisted) return game;
  return { ...game, ...await judgeStreakDay(tx, player, day), counted: !first && isUnaided(game) };
}

/** Records a game for the caller, once however often it is reported. A refusal changes nothing. */
export async function recordGame(state: RequestState, report: GameReport): Promise<GameReceipt> {
  const { board: named, moves, assisted, undos, playedAt, startedAt } = parseWith(Report, report);
  const found = await findPlayable(state, named);
  const { id, path, board } = found;
  const outcome = judge(board, moves);
  const won = outcome === "won";
  const player = await state.caller.player();
  const reported: FloodGame = {
    kind: "flood",
    board: path,
    moves,
    won,
    target: id.kind === "puzzle" ? board.par! : await findTarget(state, found),
    targetVersion: TARGET_VERSION,
    assisted,
    undos,
    playedAt,
    streak: false,
  };
  const { zone } = state;
  const day = id.kind === "daily"
    ? { date: id.date, startedAt: Math.min(startedAt, playedAt), zone }
    : undefined;
  const { game, attempt, audience, tally, totals } = await changeRecord(
    state.db,
    player.id,
    async (record) => {
      const { tx, player, totals } = record;
      const [audience] = await Promise.all([findAudience(tx, player, path), record.prepare([reported])]);
      const game = await record.add(await admit(tx, player, reported, day));
      const attempt = await peekAttempt(tx, player, path);
      return { game, attempt, audience, totals, tally: await tallyOf(record, id) };
    },
  );
  const isFirstWin = attempt.win?.replay === moves;
  const progress = progressOf(totals), solved = totals.solved ?? {};
  const [daily] = await Promise.all([
    day && readStanding(state.db, { player: player.id, ...day }, attempt),
    isFirstWin && announceWin(state.db, idsOf(player), path, attempt.win!.arrivedAt, audience),
  ]);
  return {
    outcome,
    moves: moves.length,
    level: progress.level,
    finished: progress.finished,
    next: wayOn(id, outcome, progress, solved, dateIn(zone, Date.now())),
    target: game.target,
    stars: starsOf(game),
    assisted: game.assisted,
    // A report that is only sent again, as after a lost answer, has the time that it had before.
    known: game.playedAt !== playedAt,
    attempt: viewOfAttempt(attempt),
    record: viewOfTally(tally),
    puzzles: id.kind === "puzzle" ? { grade: progress.grade, solved } : undefined,
    daily: daily && { ...daily, counted: daily.counted && isFirstWin },
  };
}
