/** Recording a finished flood game: the server replays the moves and works out the rest itself. */
import { DAY_MS } from "../../engine/flood/daily.ts";
import type { Outcome } from "../../engine/flood/game.ts";
import { type BoardId, dateOf } from "../../engine/flood/path.ts";
import { gradeAfter, type Solved } from "../../engine/flood/puzzles.ts";
import type { GameReceipt, GameReport } from "../../engine/flood/result.ts";
import { TARGET_VERSION } from "../../engine/flood/solver/target.ts";
import { readStanding } from "../../store/daily.ts";
import { type FloodGame, gameId, starsOf } from "../../store/games.ts";
import { changeRecord } from "../../store/records.ts";
import type { FoundBoard } from "./boards.ts";
import { parseWith } from "../http/body.ts";
import targetJob from "../jobs/target.ts";
import { judge } from "./judge.ts";
import { findPlayable } from "./playable.ts";
import { type Progress, progressOf } from "./progress.ts";
import { Report } from "../record/schemas.ts";
import type { RequestState } from "../http/state.ts";

const TARGETS_KEPT = 1000;
const LATE_DAYS = 2;

/** The latest targets by path. Everyone plays the same daily board, and one search serves them all. */
const targets = new Map<string, Promise<number>>();

function findTarget(state: RequestState, { path, board }: FoundBoard): Promise<number> {
  let target = targets.get(path);
  if (!target) {
    const size = board.cells.length * board.colors;
    const lane = size <= 10 * 10 * 6 ? "quick" : size <= 24 * 24 * 6 ? "medium" : "slow";
    targets.set(path, target = state.pool.run(targetJob, board, lane));
    target.catch(() => targets.delete(path));
    if (targets.size > TARGETS_KEPT) targets.delete(targets.keys().next().value!);
  }
  return target;
}

/** Whether a game on the board of `date` was finished that day, and has arrived in time. */
function isOnItsDay(date: string, playedAt: number): boolean {
  const daysLate = Math.floor((Date.now() - Date.parse(date)) / DAY_MS);
  // What arrives on the day was played on the day, whatever the player's clock says.
  return daysLate === 0 || (daysLate <= LATE_DAYS && dateOf(playedAt) === date);
}

function wayOn(id: BoardId, outcome: Outcome, { levels }: Progress, solved: Solved): string {
  if (id.kind === "puzzle") return `/puzzle/${outcome === "won" ? gradeAfter(solved, id.grade) : id.grade}`;
  if (id.kind === "level") {
    if (outcome === "lost") return `/level/${id.level}`;
    const open = levels.filter(({ won }) => !won);
    const next = open.find(({ level }) => level > id.level) ?? open.at(0);
    return next ? `/level/${next.level}` : "/finale";
  }
  return id.kind === "daily" && id.date !== dateOf(Date.now()) ? "/daily" : "/play";
}

/** Records a game for the caller, once however often it is reported. A refusal changes nothing. */
export async function recordGame(state: RequestState, report: GameReport): Promise<GameReceipt> {
  const { board: named, moves, assisted, undos, playedAt } = parseWith(Report, report);
  const found = await findPlayable(state, named);
  const { id, path, board } = found;
  const outcome = judge(board, moves);
  const won = outcome === "won";
  const player = await state.player();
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
    streak: id.kind === "daily" && won && !assisted && isOnItsDay(id.date, playedAt),
  };
  const { game, tally, progress, solved } = await changeRecord(state.db, player.id, async (record) => ({
    game: await record.add(reported),
    tally: await record.tally(id),
    progress: progressOf(record.totals),
    solved: record.totals.solved ?? {},
  }));
  return {
    outcome,
    moves: moves.length,
    level: progress.level,
    finished: progress.finished,
    next: wayOn(id, outcome, progress, solved),
    target: game.target,
    stars: starsOf(game),
    record: tally.best === null
      ? null
      : { wins: tally.wins, average: Math.round(tally.moves / tally.wins * 10) / 10, best: tally.best },
    puzzles: id.kind === "puzzle" ? { grade: progress.grade, solved } : undefined,
    daily: id.kind === "daily" ? await readStanding(state.db, player.id, id.date, gameId(game)) : undefined,
  };
}
