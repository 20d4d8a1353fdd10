/** What the stats page shows. Dates are UTC days, like 2026-12-25. */
import type { Solved } from "../flood/puzzles.ts";

export interface BoardRow {
  name: string;
  detail?: string;
  played: number;
  wins: number;
  /** The moves of all the wins together. */
  moves: number;
  best: number | null;
  stars: number;
}

export interface ChartData {
  /** What one bar stands for. A day's bar is the average of its wins. */
  unit: "win" | "day";
  /** Moves over the target, oldest first. */
  bars: { date: string; over: number }[];
}

export interface HistoryRow {
  href: string;
  title: string;
  detail: string;
  date: string;
  won: boolean;
  /** Azool games have neither of these. */
  stars?: number;
  assisted?: boolean;
  /** The player left an online game of Azool. */
  resigned?: boolean;
}

export interface Stats {
  played: number;
  wins: number;
  /** On the ladder. */
  stars: number;
  solved: Solved;
  azool: { played: number; wins: number; points: number; best: number };
  streak: { current: number; longest: number };
  boards: BoardRow[];
  /** Whether there are more settings than the table lists. */
  boardsCut: boolean;
  chart: ChartData;
  /** `newer` and `older` are links to the pages beside this one. */
  history: { rows: HistoryRow[]; newer?: string; older?: string };
  devices: number;
  /** Games of a linked device that are not in these figures yet, or null with no merge under way. */
  toMerge: number | null;
}
