import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { steerPuzzleEntry } from "../browser/flood/puzzle-entry.ts";
import { startGroupNews } from "../browser/groups/news.ts";
import { followPreferences } from "../browser/site/preferences.ts";
import { startTableNews } from "../browser/tables/cookie.ts";
import { followTranslation } from "../browser/site/translation.ts";
import { SignedOutNotice } from "../components/player/SignedOutNotice.tsx";
import { SettingsOpener } from "../components/site/SettingsOpener.tsx";

/** What every page runs. */
export default function Site({ signedOut }: { signedOut?: boolean }): JSX.Element {
  useLayoutEffect(() => {
    followPreferences();
    followTranslation();
    steerPuzzleEntry();
    startGroupNews();
    startTableNews();
  }, []);
  return (
    <>
      <SignedOutNotice known={signedOut} />
      <SettingsOpener />
    </>
  );
}
