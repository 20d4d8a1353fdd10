/** What the games' matches between bots share. */
import { progressTeller } from "./command.ts";

export const MATCH_GAMES = 100, MAX_GAMES = 1_000_000;

/** Hears how many of `games` are played, and tells standard error every ten seconds. */
export function showProgress(games: number): (played: number) => void {
  const tell = progressTeller(10_000);
  return (played) => tell(`${played} of ${games} games`);
}

/** The lists follow the order in which the bots were given. */
export interface Tally {
  readonly games: number;
  /** A shared win is split, so these add up to `games`. */
  readonly wins: readonly number[];
  readonly meanScores: readonly number[];
}

export function tallyOf(games: number, wins: readonly number[], totals: readonly number[]): Tally {
  const rounded = (value: number): number => Math.round(100 * value) / 100;
  return { games, wins: wins.map(rounded), meanScores: totals.map((total) => rounded(total / games)) };
}

/** A share of wins with its 95% Wilson interval, such as "88.0% (82.8-91.8)". */
export function describeShare(wins: number, games: number): string {
  const z = 1.96, share = wins / games, weight = z * z / games;
  const middle = share + weight / 2, spread = z * Math.sqrt((share * (1 - share) + weight / 4) / games);
  const [low, high] = [middle - spread, middle + spread].map((end) =>
    Math.abs(100 * end / (1 + weight)).toFixed(1)
  );
  return `${(100 * share).toFixed(1)}% (${low}-${high})`;
}

/** A line for each bot. */
export function describeTally({ games, wins, meanScores }: Tally, names: readonly string[]): string {
  const width = Math.max(6, ...names.map((name) => name.length));
  return names.map((name, i) => {
    const won = `${wins[i]} of ${games} won, ${describeShare(wins[i], games)}`;
    return `${name.padEnd(width)}  ${won}, mean score ${meanScores[i].toFixed(1)}`;
  }).join("\n");
}
