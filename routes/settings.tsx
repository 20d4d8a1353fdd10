import type { Handlers, RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { Layout } from "../components/site/Layout.tsx";
import SettingsForm from "../islands/SettingsForm.tsx";
import { InputError, quote } from "../engine/errors.ts";
import { formText, readForm } from "../server/http/body.ts";
import { redirect } from "../server/http/responses.ts";
import type { RequestState } from "../server/http/state.ts";
import { isLanguage, LANGUAGE_COOKIE } from "../server/site/language.ts";
import { say } from "../words/say.ts";

export const config: RouteConfig = { csp: true };

export const handler: Handlers<unknown, RequestState> = {
  async POST(req, { state }) {
    const language = formText(await readForm(req), "lang");
    if (!isLanguage(language)) {
      throw new InputError("bad_language", `The site does not speak ${quote(language)}.`);
    }
    state.cookies.set(LANGUAGE_COOKIE, language);
    return redirect("/settings", 303);
  },
};

/** Where the header's link leads from a page that has no script running to open the settings in place. */
export default function SettingsPage(): JSX.Element {
  return (
    <Layout title={say.site.settings} description={say.settings.description}>
      <div class="mx-auto flex max-w-md flex-col gap-4">
        <h1 class="title">{say.site.settings}</h1>
        <noscript>
          <p class="notice">{say.settings.needScripts}</p>
        </noscript>
        <div class="card">
          <SettingsForm />
        </div>
      </div>
    </Layout>
  );
}
