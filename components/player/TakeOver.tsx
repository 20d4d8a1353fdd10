import type { JSX } from "preact";
import { takeOver } from "../../browser/player/handover.ts";
import { PREFERENCES_ITEM } from "../../browser/site/preferences.ts";
import { STORAGE_PREFIX } from "../../browser/site/storage.ts";
import { InlineScript } from "../site/InlineScript.tsx";

/** Opens the pages of a browser that has changed hands or has just signed in. */
export function TakeOver(): JSX.Element {
  return <InlineScript run={takeOver} args={[STORAGE_PREFIX, PREFERENCES_ITEM]} />;
}
