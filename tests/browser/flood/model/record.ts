/** A player's record in its plainest form: the games in the order of their arrival. Everything else is counted anew. */
import { addDays } from "../../../../engine/flood/daily.ts";
import { outcomeOf, replay } from "../../../../engine/flood/game.ts";
import { starsFor } from "../../../../engine/flood/ladder.ts";
import { parseBoardPath } from "../../../../engine/flood/path.ts";
import type { GameReport } from "../../../../engine/flood/result.ts";
import { playableBoardOf } from "../../../../engine/flood/solver/par.ts";
import { isInTime } from "../../../../engine/flood/streak.ts";
import { remembering } from "../../../../engine/remembering.ts";
import { bestGame } from "../../../support/flood.ts";

export interface Game {
  board: string;
  moves: string;
  won: boolean;
  assisted: boolean;
  /** It earned a day of the streak. */
  streak: boolean;
  playedAt: number;
  arrivedAt: number;
}

/** A line as long as the board's target. */
export const bestLine = remembering(20, (board: string) => bestGame(board).moves);
const boardAt = remembering(20, (path: string) => playableBoardOf(parseBoardPath(path)));

export const starsOf = ({ board, moves, won, assisted }: Game): number =>
  won && !assisted ? starsFor(moves.length, bestLine(board).length) : 0;

export class ModelRecord {
  /** A game that came more than once, by a file or by pairing, is here more than once. */
  private arrivals: Game[] = [];
  readonly helped = new Set<string>();

  /** Each game once. It has whatever any of its copies earned. */
  get games(): Game[] {
    const copies = Map.groupBy(this.arrivals, ({ board, moves }) => `${board} ${moves}`);
    return [...copies.values()].map((all) => ({
      ...all[0],
      assisted: all.every((game) => game.assisted),
      streak: all.some((game) => game.streak),
    }));
  }

  find(board: string, moves: string): Game | undefined {
    return this.games.find((game) => game.board === board && game.moves === moves);
  }

  /** As it arrived: no later copy takes the mark of help off it. */
  firstWin(board: string): Game | undefined {
    return this.arrivals.find((game) => game.board === board && game.won);
  }

  firstGame(board: string): Game | undefined {
    return this.arrivals.find((game) => game.board === board);
  }

  /** The wins on every board whose path begins with `prefix`. */
  wins(prefix = ""): Game[] {
    return this.games.filter(({ board, won }) => won && board.startsWith(prefix));
  }

  /** Undefined for a level that is not won. */
  stars(level: number): number | undefined {
    const wins = this.wins(`/level/${level}/`);
    return wins.length > 0 ? Math.max(...wins.map(starsOf)) : undefined;
  }

  isStreakDay(date: string): boolean {
    return this.wins(`/daily/${date}`).some(({ streak }) => streak);
  }

  streak(today: string): number {
    const last = this.isStreakDay(today) ? today : addDays(today, -1);
    let days = 0;
    while (this.isStreakDay(addDays(last, -days))) days++;
    return days;
  }

  receive({ board, moves, playedAt, startedAt = Date.now(), ...report }: GameReport, zone: string): void {
    if (this.find(board, moves)) return;
    const won = outcomeOf(boardAt(board), replay(boardAt(board), moves)) === "won";
    const assisted = report.assisted || this.helped.has(board), arrivedAt = Date.now();
    const streak = won && !assisted && board.startsWith("/daily/") &&
      isInTime(board.slice(-10), Number(startedAt), zone, arrivedAt);
    this.arrivals.push({ board, moves, won, assisted, streak, playedAt: Number(playedAt), arrivedAt });
  }

  /** A file lists its games by when they were played, and they all arrive now. */
  restore(file: Game[]): void {
    const games = file.toSorted((a, b) => a.playedAt - b.playedAt);
    this.arrivals.push(...games.map((game) => ({ ...game, arrivedAt: Date.now() })));
  }

  merge(other: ModelRecord): void {
    this.arrivals = [...this.arrivals, ...other.arrivals].sort((a, b) => a.arrivedAt - b.arrivedAt);
    for (const board of other.helped) this.helped.add(board);
  }
}
