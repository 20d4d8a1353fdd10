/**
 * The server cannot know what a device has saved. These scripts set `data-resuming` before the first paint, so that
 * the stylesheet can hide what is about to be replaced. A game clears the mark once it has drawn its saved state.
 */
import type { JSX } from "preact";
import { keyOf } from "../../browser/azool/saved.ts";
import { gameKey } from "../../browser/flood/saved.ts";
import { STORAGE_PREFIX } from "../../browser/storage.ts";
import { awaitSavedGame } from "../../browser/flood/resuming.ts";
import { InlineScript } from "./InlineScript.tsx";
import type { Setup } from "../../engine/azool/setup.ts";

function markIf(condition: string): JSX.Element {
  const script = `try{if(${condition})document.documentElement.dataset.resuming=""}catch{}`;
  // deno-lint-ignore react-no-danger -- a script's text must not be escaped.
  return <script dangerouslySetInnerHTML={{ __html: script }} />;
}

export function floodResumeScript(): JSX.Element {
  return <InlineScript run={awaitSavedGame} args={[STORAGE_PREFIX + gameKey("")]} />;
}

/** The key is safe in a script: seats and seeds hold only letters, digits and hyphens. */
export function azoolResumeScript(setup: Setup): JSX.Element {
  return markIf(`localStorage["${STORAGE_PREFIX}${keyOf(setup)}"]`);
}
