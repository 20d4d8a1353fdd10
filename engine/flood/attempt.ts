/** What a record says of one board. "First" is by arrival at the server, whatever time a game claims. */
import { starsFor } from "./ladder.ts";

/** A finished game, as far as it matters to an attempt. */
export interface Play {
  /** How many. */
  moves: number;
  won: boolean;
  target: number;
  assisted: boolean;
  undos: number;
  arrivedAt: number;
  /** It is in the histogram of a daily board. */
  counted: boolean;
}

/** A board that the player has not touched has the empty attempt. */
export interface Attempt {
  first?: Play;
  /** The first win, with the moves themselves. */
  win?: Play & { replay: string };
  /** The unassisted win with the fewest moves. */
  best?: Play;
  /** Help was seen, so any game that arrives from here on is assisted. */
  helped?: boolean;
}

/** An attempt as pages and the API show it. */
export interface AttemptView {
  first: (Rated & { won: boolean }) | null;
  /** It is `retried` if it followed a loss, an undo or a restart. */
  win: (Rated & { replay: string; retried: boolean }) | null;
  best: Rated | null;
  helped: boolean;
}

export interface Rated {
  moves: number;
  target: number;
  stars: number;
  assisted: boolean;
}

/** The attempt of someone who has played just this game. */
export function attemptOf(play: Play, replay: string): Attempt {
  if (!play.won) return { first: play };
  return { first: play, win: { ...play, replay }, best: play.assisted ? undefined : play };
}

/** Of two equals, the one that is `held` stays. */
function least<P extends Play>(field: "arrivedAt" | "moves", held?: P, other?: P): P | undefined {
  return !held || (other && other[field] < held[field]) ? other : held;
}

/** The one rule by which a new game, a restored one and a paired device's all enter an attempt. */
export function joinAttempts(held: Attempt, other: Attempt): Attempt {
  return {
    first: least("arrivedAt", held.first, other.first),
    win: least("arrivedAt", held.win, other.win),
    best: least("moves", held.best, other.best),
    helped: held.helped || other.helped,
  };
}

/** Whether a game may stand in a day's histogram, if it is the player's first. */
export function isUnaided({ won, assisted, undos }: Pick<Play, "won" | "assisted" | "undos">): boolean {
  return won && !assisted && undos === 0;
}

export function rate({ moves, won, target, assisted }: Play): Rated {
  return { moves, target, stars: won && !assisted ? starsFor(moves, target) : 0, assisted };
}

export function viewOfAttempt({ first, win, best, helped = false }: Attempt): AttemptView {
  return {
    first: first ? { ...rate(first), won: first.won } : null,
    win: win ? { ...rate(win), replay: win.replay, retried: !first!.won || win.undos > 0 } : null,
    best: best ? rate(best) : null,
    helped,
  };
}
