/** What a kind of game brings to a record. The kinds are listed in games.ts. */
import type { Key, Transaction } from "../db.ts";

/** All that a record knows about a game. */
export interface Finished {
  kind: string;
  won: boolean;
  playedAt: number;
}

/** How a game came to a record: just played, from an export, or from the record of a paired device. */
export type Source = "played" | "restored" | "merged";

/** A record that is open for change. Its totals are saved with each game. */
export interface Draft<T> {
  tx: Transaction;
  player: string;
  totals: T;
}

/** `G` is a game as stored, and `T` the fields that its kind keeps in a record's totals. */
export interface RecordKind<G extends Finished, T> {
  /** A text that two games share only if they are the same play. It is hashed into the game's ID. */
  identity(game: G): string;
  newTotals(): T;
  tally(totals: T): { played: number; wins: number };
  /** The rows that the methods below read for a game, so that those of many games are read together. */
  keys?(player: string, game: G): Key[];
  /** The game with what the server notes as it takes it in. */
  received?(game: G, source: Source): G;
  /** Adds a new game to the sums. */
  count(record: Draft<T>, game: G, source: Source): void | Promise<void>;
  /** Grants what a copy of a stored game has earned besides. Returns the game to store. */
  reconcile?(record: Draft<T>, stored: G, copy: G): Promise<G>;
}
