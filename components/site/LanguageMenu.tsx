import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { request } from "../../browser/site/request.ts";
import { LANGUAGES } from "../../words/languages.ts";
import { catalog, say } from "../../words/say.ts";
import { instead } from "./instead.ts";

/** The server sets the cookie, since Safari erases one that a script has set. */
export function LanguageMenu(): JSX.Element {
  const [failed, setFailed] = useState(false);
  const [chosen, setChosen] = useState(catalog().language);
  async function choose(lang: string): Promise<void> {
    const { state } = await request("/settings", new URLSearchParams({ lang }));
    setFailed(state !== "answered");
    if (state !== "answered") return;
    setChosen(lang);
    // The answer to a form, such as a new recovery key, stays as it is, and the next page has the language.
    if (!document.documentElement.hasAttribute("data-posted")) location.reload();
  }
  return (
    <form method="post" action="/settings">
      <fieldset>
        <legend class="mb-1 font-bold">{say.language.legend}</legend>
        <div class="choices languages" translate={false}>
          {Object.entries(LANGUAGES).map(([code, { name }]) => (
            <button
              key={code}
              type="submit"
              name="lang"
              value={code}
              lang={code}
              aria-pressed={code === chosen}
              onClick={instead(() => choose(code))}
            >
              {name}
            </button>
          ))}
        </div>
      </fieldset>
      {failed && <p class="mt-1 text-sm font-bold text-bad" role="alert">{say.language.unreachable}</p>}
    </form>
  );
}
