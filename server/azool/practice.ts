/** Dealing positions to practice on, and keeping what the player makes of them. */
import { applyMove, type Move } from "../../engine/azool/moves.ts";
import type { Game } from "../../engine/azool/game.ts";
import { makePosition, parsePosition } from "../../engine/azool/practice/link.ts";
import {
  afterTry,
  dueMistake,
  isMistake,
  NO_PROGRESS,
  type Progress,
  stalest,
  type Standing,
  standingOf,
  TOLERANCE,
  withMistakes,
} from "../../engine/azool/practice/progress.ts";
import { entriesOf, findInStock, positionOf } from "../../engine/azool/practice/stock.ts";
import type { PracticeView } from "../../engine/azool/practice/view.ts";
import { analyze } from "../../engine/azool/review/analysis.ts";
import type { State } from "../../engine/azool/state.ts";
import { changePractice, readPractice } from "../../store/azool/practice.ts";
import { StoreUnavailable } from "../../store/db.ts";
import { hash } from "../../store/hash.ts";
import type { RequestState } from "../http/state.ts";
import { defineJob } from "../jobs/job.ts";

/** 48 bits tell a player's few hundred positions apart. */
const idOf = (text: string): string => hash(text).slice(0, 12);

/** A position of the stock has the ID of its entry, so that dealing need not replay every entry. */
function identify(text: string): { game: Game; position: string; id: string; grade?: number } {
  const game = parsePosition(text), position = makePosition(game.record), stocked = findInStock(game.record);
  return { game, position, id: idOf(stocked?.entry ?? position), grade: stocked?.grade };
}

function solves({ state, move }: { state: State; move: Move }): boolean {
  // It throws for a move that is not legal.
  applyMove(state, move);
  return analyze(state, move).loss < TOLERANCE;
}

export const solvesJob = defineJob(import.meta.url, solves);

/** Undefined while KV is down, which need not keep anyone from a position. */
async function progressOf({ caller, db }: RequestState): Promise<Progress | undefined> {
  try {
    return await caller.readOwn((id) => readPractice(db, id));
  } catch (error) {
    if (!(error instanceof StoreUnavailable)) throw error;
  }
}

export async function dealPosition(state: RequestState): Promise<string> {
  const progress = await progressOf(state) ?? NO_PROGRESS;
  const entries = entriesOf(standingOf(progress).grade).map((entry) => ({ id: idOf(entry), entry }));
  return dueMistake(progress)?.position ?? positionOf(stalest(progress, entries)!.entry);
}

export async function viewPosition(state: RequestState, text: string): Promise<PracticeView> {
  const { position, id, grade } = identify(text), progress = await progressOf(state);
  return {
    position,
    grade,
    own: !!progress && isMistake(progress, id),
    standing: progress && standingOf(progress),
  };
}

async function change(state: RequestState, next: (progress: Progress) => Progress): Promise<Standing> {
  return standingOf(await changePractice(state.db, (await state.caller.player()).id, next));
}

/** Without a move, the player asked for the answer. */
export async function noteFirstTry(
  state: RequestState,
  text: string,
  move?: Move,
): Promise<Standing & { solved: boolean }> {
  const { game, id, grade } = identify(text);
  const solved = !!move && await state.share.run(solvesJob, { state: game.state, move }, "slow");
  return { ...await change(state, (progress) => afterTry(progress, { id, grade, solved })), solved };
}

export function noteMistakes(state: RequestState, texts: readonly string[]): Promise<Standing> {
  const mistakes = texts.map(identify).map(({ id, position }) => ({ id, position }));
  return change(state, (progress) => withMistakes(progress, mistakes));
}
