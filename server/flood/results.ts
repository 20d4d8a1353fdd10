/** Recording a finished flood game: the server replays the moves and works out the rest itself. */
import { levelAfter } from "../../engine/flood/climb.ts";
import { dateIn } from "../../engine/flood/daily.ts";
import type { Outcome } from "../../engine/flood/game.ts";
import { FIRST_LEVEL } from "../../engine/flood/ladder.ts";
import type { BoardId } from "../../engine/flood/path.ts";
import { gradeAfter, type Solved } from "../../engine/flood/puzzles.ts";
import type { GameReceipt, GameReport } from "../../engine/flood/result.ts";
import { TARGET_VERSION } from "../../engine/flood/solver/target.ts";
import { readStanding } from "../../store/flood/daily.ts";
import { isEntry } from "../../store/flood/entries.ts";
import { type FloodGame, starsOf } from "../../store/flood/game.ts";
import { tallyOf } from "../../store/flood/record.ts";
import { announceWin, findAudience } from "../../store/groups/memberships.ts";
import { changeRecord } from "../../store/record/records.ts";
import { judgeStreakDay } from "../../store/flood/streaks.ts";
import type { FoundBoard } from "./boards.ts";
import { parseWith } from "../http/body.ts";
import { targetJob } from "./jobs.ts";
import { findPlayable } from "./playable.ts";
import { type Progress, progressOf, sendLadder } from "./progress.ts";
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
  const day = id.kind === "daily" && won && !assisted &&
    { date: id.date, startedAt: Math.min(startedAt, playedAt), zone };
  const { game, audience, tally, totals } = await changeRecord(state.db, player.id, async (record) => {
    const { tx, player, totals } = record;
    const [streak, groups] = await Promise.all([
      day && judgeStreakDay(tx, player, day),
      findAudience(tx, player, path),
      record.prepare([reported]),
    ]);
    const game = await record.add({ ...reported, ...streak });
    return {
      game,
      totals,
      tally: await tallyOf(record, id),
      audience: await isEntry(tx, player, game) ? groups : [],
    };
  });
  const progress = progressOf(totals), solved = totals.solved ?? {};
  sendLadder(state, progress);
  const [daily] = await Promise.all([
    id.kind === "daily" ? readStanding(state.db, player.id, { date: id.date, zone, game }) : undefined,
    announceWin(state.db, player, path, audience),
  ]);
  return {
    outcome,
    moves: moves.length,
    level: progress.level,
    finished: progress.finished,
    next: wayOn(id, outcome, progress, solved, dateIn(zone, Date.now())),
    target: game.target,
    stars: starsOf(game),
    record: tally.best === null
      ? null
      : { wins: tally.wins, average: Math.round(tally.moves / tally.wins * 10) / 10, best: tally.best },
    puzzles: id.kind === "puzzle" ? { grade: progress.grade, solved } : undefined,
    daily,
  };
}
