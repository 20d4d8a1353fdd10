import type { PageProps, RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { azoolOnline } from "../../../components/azool/online.tsx";
import { Layout } from "../../../components/site/Layout.tsx";
import { NewTableForm } from "../../../components/tables/NewTableForm.tsx";
import { newTableHandlers, type RefusedTable } from "../../../server/tables/pages.ts";
import { say } from "../../../words/say.ts";

export const config: RouteConfig = { csp: true };
export const handler = newTableHandlers("azool");

/** The form again, when its name is refused. */
export default function NewTable({ data }: PageProps<RefusedTable>): JSX.Element {
  return (
    <Layout title={`${say.lobby.heading} · ${say.names.games.azool}`}>
      <div class="card mx-auto flex max-w-2xl flex-col gap-3">
        <h1 class="heading">{say.lobby.heading}</h1>
        <NewTableForm game={azoolOnline} {...data} />
      </div>
    </Layout>
  );
}
