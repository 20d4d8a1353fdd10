/** What the stats page shows. Dates are the player's own, like 2026-12-25. */
import type { FloodStats } from "../flood/stats.ts";
import type { GameKind } from "../tables/games.ts";
import type { Rating } from "./rating.ts";

/** What a game's kind says of it in the history. */
export interface GameLine {
  href: string;
  title: string;
  detail: string;
  stars?: number;
  assisted?: boolean;
  /** The player left an online game. */
  resigned?: boolean;
  drawn?: boolean;
}

export interface HistoryRow extends GameLine {
  date: string;
  won: boolean;
}

/** A few figures about the games of one kind. */
export interface Summary {
  played: number;
  figures: [name: "wins" | "draws" | "losses" | "average" | "best", value: number][];
}

/** How a player's strength in one kind of game has gone, over their latest games. Oldest first. */
export interface Trends {
  /** After each rated game. */
  ratings: (Rating & { date: string })[];
  /** The points lost a move in each reviewed game. */
  losses: { date: string; points: number }[];
}

export interface Stats {
  /** Of every kind together. */
  played: number;
  wins: number;
  flood: FloodStats;
  summaries: (Summary & { kind: GameKind })[];
  /** By kind of game. */
  trends: Record<string, Trends>;
  /** `newer` and `older` are links to the pages beside this one. */
  history: { rows: HistoryRow[]; newer?: string; older?: string };
  devices: number;
  /** Whether the player has a passkey or a recovery key. */
  kept: boolean;
  /** Games of a paired device that are not in these figures yet, or null with no merge under way. */
  toMerge: number | null;
}
