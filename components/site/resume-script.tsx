/**
 * The server cannot know what a device has saved. These scripts set `data-resuming` before the first paint, so that
 * the stylesheet can hide what is about to be replaced. A game clears the mark once it has drawn its saved state.
 */
import type { JSX } from "preact";
import { keyOf } from "../../browser/azool/saved.ts";
import { keyOf as duelKey } from "../../browser/duel/saved.ts";
import { markResuming, redealIfSaved } from "../../browser/site/before-paint.ts";
import { gameKey } from "../../browser/flood/saved.ts";
import { STORAGE_PREFIX } from "../../browser/site/storage.ts";
import { awaitSavedGame, resumeOrDeal } from "../../browser/flood/resuming.ts";
import { InlineScript } from "./InlineScript.tsx";
import type { Setup } from "../../engine/azool/setup.ts";
import { type Setup as DuelSetup, setupLink as duelLink } from "../../engine/duel/setup.ts";

export function floodResumeScript(): JSX.Element {
  return <InlineScript run={awaitSavedGame} args={[STORAGE_PREFIX + gameKey("")]} />;
}

/** Leaves the page for the game in progress in `mode`, or else for `otherwise`. */
export function wayInScript(mode: string, otherwise: string, home: boolean): JSX.Element {
  return <InlineScript run={resumeOrDeal} args={[STORAGE_PREFIX, mode, otherwise, home]} />;
}

export function azoolResumeScript(setup: Setup): JSX.Element {
  return <InlineScript run={markResuming} args={[STORAGE_PREFIX + keyOf(setup)]} />;
}

export function duelResumeScript(setup: DuelSetup): JSX.Element {
  const item = STORAGE_PREFIX + duelKey(setup);
  return (
    <>
      <InlineScript run={markResuming} args={[item]} />
      <InlineScript run={redealIfSaved} args={[item, duelLink({ ...setup, seed: "" })]} />
    </>
  );
}
