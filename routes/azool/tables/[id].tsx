import { Head } from "$fresh/runtime.ts";
import type { PageProps, RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { Layout } from "../../../components/site/Layout.tsx";
import { tableTitle } from "../../../components/tables/words.ts";
import AzoolTable from "../../../islands/AzoolTable.tsx";
import { type TablePageData, tablePageHandlers } from "../../../server/tables/pages.ts";
import { say } from "../../../words/say.ts";

export const config: RouteConfig = { csp: true };
export const handler = tablePageHandlers("azool");

export default function TablePage({ data }: PageProps<TablePageData>): JSX.Element {
  return (
    <Layout
      title={tableTitle(data.view)}
      description={say.azoolTable.description}
      game
    >
      <Head>
        <meta name="robots" content="noindex" />
      </Head>
      <AzoolTable {...data} />
      <noscript>
        <p class="notice mx-auto mt-4 max-w-md">
          {say.azoolTable.needsScript}
        </p>
      </noscript>
    </Layout>
  );
}
