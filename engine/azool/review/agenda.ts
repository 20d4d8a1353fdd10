/** The order in which a game is studied, so that one player's costliest moves come first. It changes no figure. */
import type { Analysis } from "./analysis.ts";

/** The positions searched for a move in the quick pass: a twentieth or so of a full search. */
export const QUICK_NODES = 150_000;
/** A smaller loss is within what the search itself may be out by. */
export const SLIP = 1;
/** How many of a player's costliest moves a review lists. */
export const COSTLIEST = 3;

/** What is known of a game's turns, by step. */
export interface Findings {
  readonly analyses: readonly (Analysis | undefined)[];
  /** Losses from the quick pass. */
  readonly estimates: readonly (number | undefined)[];
}

export interface Cost {
  /** How many moves came before. */
  readonly step: number;
  readonly loss: number;
  /** It is from the quick pass, and may change. */
  readonly rough: boolean;
}

export interface Study {
  readonly step: number;
  /** With `QUICK_NODES`, for an estimate. */
  readonly quick: boolean;
}

export function noFindings(turns: number): Findings {
  const nothing = Array.from({ length: turns }, () => undefined);
  return { analyses: nothing, estimates: nothing };
}

export function withFinding(
  { analyses, estimates }: Findings,
  { step, quick }: Study,
  found: Analysis,
): Findings {
  return quick
    ? { analyses, estimates: estimates.with(step, found.loss) }
    : { analyses: analyses.with(step, found), estimates };
}

/** Those of `steps` that have a figure, the costliest first. */
export function costsOf({ analyses, estimates }: Findings, steps: readonly number[]): Cost[] {
  return steps.flatMap((step) => {
    const loss = analyses[step]?.loss ?? estimates[step];
    return loss === undefined ? [] : [{ step, loss, rough: !analyses[step] }];
  }).sort((a, b) => b.loss - a.loss);
}

/** The first few of `costs`, which come the costliest first. */
export function costliest(costs: readonly Cost[]): Cost[] {
  return costs.filter(({ loss }) => loss >= SLIP).slice(0, COSTLIEST);
}

/** Whether all of `steps` have a figure, and the `first` few by cost have their final one. */
export function isSettled(findings: Findings, steps: readonly number[], first = steps.length): boolean {
  const costs = costsOf(findings, steps);
  return costs.length === steps.length && costs.slice(0, first).every(({ rough }) => !rough);
}

/** The turn on show; then the player's `own` turns quickly, and fully from the costliest down; then the rest. */
export function nextStudy(findings: Findings, own: readonly number[], shown?: number): Study | undefined {
  const { analyses, estimates } = findings;
  if (shown !== undefined && shown < analyses.length && !analyses[shown]) {
    return { step: shown, quick: false };
  }
  const unseen = own.find((step) => !analyses[step] && estimates[step] === undefined);
  if (unseen !== undefined) return { step: unseen, quick: true };
  const step = costsOf(findings, own).find(({ rough }) => rough)?.step ?? analyses.indexOf(undefined);
  return step < 0 ? undefined : { step, quick: false };
}
