import type { RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { Layout } from "../components/site/Layout.tsx";
import { say } from "../words/say.ts";
import { linkTo } from "../components/site/link-to.tsx";

export const config: RouteConfig = { csp: true };

export default function Privacy(): JSX.Element {
  return (
    <Layout title={say.site.privacy} description={say.privacy.description}>
      <h1 class="title">{say.site.privacy}</h1>
      <p class="mt-1 text-lg text-muted">
        {say.privacy.summary}
      </p>
      <div class="mt-5 flex flex-col gap-4">
        <section class="card">
          <h2 class="heading">{say.privacy.onServer}</h2>
          <ul class="mt-2 list-disc space-y-2 ps-5">
            <li>{say.privacy.games}</li>
            <li>
              {say.privacy.practice}
            </li>
            <li>
              {say.privacy.tables}
            </li>
            <li>
              {say.privacy.groups}
            </li>
            <li>
              {say.privacy.devices}
            </li>
            <li>
              {say.privacy.keys({ player: linkTo("/player") })}
            </li>
            <li>
              {say.privacy.alerts}
            </li>
            <li>{say.privacy.address}</li>
          </ul>
        </section>
        <section class="card">
          <h2 class="heading">{say.privacy.inBrowser}</h2>
          <ul class="mt-2 list-disc space-y-2 ps-5">
            <li>
              {say.privacy.cookies}
            </li>
            <li>
              {say.privacy.storage}
            </li>
          </ul>
        </section>
        <section class="card">
          <h2 class="heading">{say.privacy.deleting}</h2>
          <p class="mt-2">
            {say.privacy.howToDelete({ stats: linkTo("/stats") })}
          </p>
        </section>
      </div>
    </Layout>
  );
}
