/** The kinds of game that a record holds. */
import { azoolKind } from "../azool/record.ts";
import { duelKind } from "../duel/record.ts";
import { floodKind } from "../flood/record.ts";
import { hash } from "../hash.ts";
import type { RecordKind } from "./kind.ts";

const KINDS = { flood: floodKind, azool: azoolKind, duel: duelKind };

type AnyKind = typeof KINDS[keyof typeof KINDS];

export type RecordedGame = Parameters<AnyKind["identity"]>[0];

/** The sums of every kind, in one row. Inferring one parameter from several methods gives what suits them all. */
export type Totals = AnyKind extends { tally: (totals: infer T) => unknown } ? T : never;

export function kindOf(kind: RecordedGame["kind"]): RecordKind<RecordedGame, Totals> {
  return KINDS[kind] as RecordKind<RecordedGame, Totals>;
}

/** The same play always has the same ID, which is what makes recording it twice harmless. */
export function gameId(game: RecordedGame): string {
  return hash(kindOf(game.kind).identity(game));
}

/** The stored totals, with empty sums for each kind that they lack. */
export function totalsOf(stored: Partial<Totals> | null): Totals {
  return Object.assign({}, ...Object.values(KINDS).map((kind) => kind.newTotals()), stored);
}

/** The games and wins of all kinds together. */
export function overallTally(totals: Totals): { played: number; wins: number } {
  return Object.values(KINDS).map((kind) => kind.tally(totals))
    .reduce((sum, { played, wins }) => ({ played: sum.played + played, wins: sum.wins + wins }));
}
