/** How far a player has come in practice, and what they get next. */

export const GRADES = 5;
/** A grade takes this many more positions solved than missed. */
export const STEPS_PER_GRADE = 3;
export const MAX_MISTAKES = 20;
export const MISTAKES_PER_GAME = 3;
/** The points by which a best move is clearly best, and a move that loses as much is a mistake. */
export const CLEAR_LEAD = 3;
/** A move solves a position if it loses less than this, which is what the search itself may be out by. */
export const TOLERANCE = 1;

const TOP_STEP = GRADES * STEPS_PER_GRADE;
const MAX_TRIED = 500;
const MAX_MENDED = 200;
/** A position that is among this many latest counts no second time, so neither a reload nor a resent try does. */
const FRESH_IN_MIND = 50;
/** A mistake that was missed again comes back after this many other positions. */
const REST = 3;

export interface Mistake {
  readonly id: string;
  readonly position: string;
}

/** Every list has the oldest first, and is bounded. */
export interface Progress {
  readonly steps: number;
  /** The IDs of the positions tried. */
  readonly tried: readonly string[];
  readonly mistakes: readonly Mistake[];
  /** The IDs of the mistakes solved, which a second review of their game must not bring back. */
  readonly mended: readonly string[];
}

export const NO_PROGRESS: Progress = { steps: 0, tried: [], mistakes: [], mended: [] };

/** The first try at a position. `grade` is missing unless it is of the stock. */
export interface FirstTry {
  readonly id: string;
  readonly grade?: number;
  readonly solved: boolean;
}

/** What the page shows of a player's progress. */
export interface Standing {
  readonly grade: number;
  /** Toward the next grade, from 0 to `STEPS_PER_GRADE`, which only the top grade reaches. */
  readonly steps: number;
  readonly mistakes: number;
}

export function standingOf({ steps, mistakes }: Progress): Standing {
  const below = Math.min(GRADES - 1, Math.floor(steps / STEPS_PER_GRADE));
  return { grade: below + 1, steps: steps - below * STEPS_PER_GRADE, mistakes: mistakes.length };
}

export function isMistake({ mistakes }: Progress, id: string): boolean {
  return mistakes.some((mistake) => mistake.id === id);
}

function joined(older: readonly string[], newer: readonly string[], most: number): string[] {
  return [...older.filter((id) => !newer.includes(id)), ...newer].slice(-most);
}

/** Only a position of the player's own grade moves it, so a hard one from a friend or from Today costs nothing. */
export function afterTry(progress: Progress, { id, grade, solved }: FirstTry): Progress {
  const tried = joined(progress.tried, [id], MAX_TRIED);
  if (isMistake(progress, id)) {
    // The answer was on show a moment ago.
    if (!solved || progress.tried.at(-1) === id) return { ...progress, tried };
    const mistakes = progress.mistakes.filter((mistake) => mistake.id !== id);
    return { ...progress, tried, mistakes, mended: joined(progress.mended, [id], MAX_MENDED) };
  }
  const counts = grade === standingOf(progress).grade && !progress.tried.slice(-FRESH_IN_MIND).includes(id);
  const steps = progress.steps + (counts ? solved ? 1 : -1 : 0);
  return { ...progress, tried, steps: Math.max(0, Math.min(TOP_STEP, steps)) };
}

/** The oldest make way. */
export function withMistakes(progress: Progress, added: readonly Mistake[]): Progress {
  const byId = new Map([...progress.mistakes, ...added].map((mistake) => [mistake.id, mistake]));
  const mistakes = [...byId.values()].filter(({ id }) => !progress.mended.includes(id));
  return { ...progress, mistakes: mistakes.slice(-MAX_MISTAKES) };
}

/** Two devices as one player: the higher grade, and the mistakes that neither has solved. */
export function merged(host: Progress, guest: Progress): Progress {
  return withMistakes({
    steps: Math.max(host.steps, guest.steps),
    tried: joined(guest.tried, host.tried, MAX_TRIED),
    mistakes: guest.mistakes,
    mended: joined(guest.mended, host.mended, MAX_MENDED),
  }, host.mistakes);
}

/** The first that was never tried, or else the one tried longest ago. */
export function stalest<T extends { id: string }>({ tried }: Progress, choices: readonly T[]): T | undefined {
  return choices.toSorted((a, b) => tried.indexOf(a.id) - tried.indexOf(b.id))[0];
}

/** Mistakes take turns with the stock, so that hard ones never hold the player up. */
export function dueMistake(progress: Progress): Mistake | undefined {
  const { tried, mistakes, mended } = progress, last = tried.at(-1) ?? "";
  if (isMistake(progress, last) || mended.includes(last)) return undefined;
  return stalest(progress, mistakes.filter(({ id }) => !tried.slice(-REST).includes(id)));
}
