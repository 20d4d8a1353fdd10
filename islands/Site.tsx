import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { overlays } from "../browser/site/back.ts";
import { startBackground } from "../browser/site/background.ts";
import { withWords } from "../browser/site/on-demand.ts";
import { followPreferences } from "../browser/site/preferences.ts";
import { followTranslation } from "../browser/site/translation.ts";
import { SignedOutNotice } from "../components/player/SignedOutNotice.tsx";
import { SettingsOpener } from "../components/site/SettingsOpener.tsx";

/** What every page runs. */
export default function Site({ signedOut }: { signedOut?: boolean }): JSX.Element {
  useLayoutEffect(() => {
    followPreferences();
    followTranslation();
    overlays();
  }, []);
  // The news can wait until a board is ready. If its script cannot be fetched, neither could the news.
  useEffect(
    () => void withWords(import("../browser/today/news.ts")).then(({ news }) => news().start(), () => {}),
    [],
  );
  return (
    <>
      <SignedOutNotice known={signedOut} />
      <SettingsOpener />
    </>
  );
}

/** Does the background work on a page that has no game. With `reload`, a page is drawn again once it is outdated. */
export function Background({ reload }: { reload?: boolean }): null {
  useEffect(() => {
    startBackground().then((delivered) => reload && delivered > 0 && location.reload());
    // Back can bring the page out of the browser's memory, as it was before the games played since.
    if (reload) addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  }, []);
  return null;
}
