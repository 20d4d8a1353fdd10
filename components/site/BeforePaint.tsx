import type { JSX } from "preact";
import { applySavedLook, stayOnBack, turnAwayOldBrowser } from "../../browser/site/before-paint.ts";
import { guardAcrossPages } from "../../browser/site/double-tap.ts";
import { PREFERENCES_ITEM } from "../../browser/site/preferences.ts";
import { InlineScript } from "./InlineScript.tsx";
import { say } from "../../words/say.ts";

/** What opens every page's body. Fresh gives scripts their `nonce`, so only a page drawn outside it passes one. */
export function BeforePaint({ nonce }: { nonce?: string }): JSX.Element {
  return (
    <>
      <aside id="old-browser" class="notice m-3 text-sm" aria-label={say.site.yourBrowser} hidden>
        {say.site.oldBrowser}
      </aside>
      <InlineScript run={turnAwayOldBrowser} nonce={nonce} />
      <InlineScript run={applySavedLook} args={[PREFERENCES_ITEM]} nonce={nonce} />
      <InlineScript run={guardAcrossPages} nonce={nonce} />
      <InlineScript run={stayOnBack} nonce={nonce} />
    </>
  );
}
