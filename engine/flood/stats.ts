/** What the stats page shows of flood games. */
import type { Solved } from "./puzzles.ts";

export interface BoardRow {
  name: string;
  detail?: string;
  played: number;
  wins: number;
  /** The wins without help: how many, their moves together, and the fewest. */
  unassisted?: { wins: number; moves: number; best: number };
  stars: number;
}

export interface ChartData {
  /** What one bar stands for. A day's bar is the average of its unassisted wins. */
  unit: "win" | "day";
  /** Moves over the target, oldest first. */
  bars: { date: string; over: number }[];
}

export interface FloodStats {
  /** On the ladder. */
  stars: number;
  solved: Solved;
  streak: { current: number; longest: number };
  boards: BoardRow[];
  /** Whether there are more settings than the table lists. */
  boardsCut: boolean;
  chart: ChartData;
}
