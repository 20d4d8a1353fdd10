import { Head } from "$fresh/runtime.ts";
import type { PageProps, RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { Layout } from "../../../components/site/Layout.tsx";
import { tableTitle } from "../../../components/tables/words.ts";
import DuelTable from "../../../islands/DuelTable.tsx";
import { type TablePageData, tablePageHandlers } from "../../../server/tables/pages.ts";

export const config: RouteConfig = { csp: true };
export const handler = tablePageHandlers("duel");

export default function TablePage({ data }: PageProps<TablePageData>): JSX.Element {
  return (
    <Layout
      title={tableTitle(data.view)}
      description="A table of Duel, which is flood for two. Take a seat with just a name, or watch."
      game
    >
      <Head>
        <meta name="robots" content="noindex" />
      </Head>
      <DuelTable {...data} />
      <noscript>
        <p class="notice mx-auto mt-4 max-w-md">
          Playing needs JavaScript. Reload the page to see new moves.
        </p>
      </noscript>
    </Layout>
  );
}
