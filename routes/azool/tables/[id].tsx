import { Head } from "$fresh/runtime.ts";
import type { FreshContext, Handlers, PageProps, RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { Layout } from "../../../components/site/Layout.tsx";
import type { TableRoomProps } from "../../../components/tables/TableRoom.tsx";
import { tableTitle } from "../../../components/tables/title.ts";
import { parseName } from "../../../engine/name.ts";
import { viewOf } from "../../../engine/azool/table/view.ts";
import { InputError } from "../../../engine/errors.ts";
import AzoolTable from "../../../islands/AzoolTable.tsx";
import { formText, readForm } from "../../../server/http/body.ts";
import { redirect } from "../../../server/http/responses.ts";
import type { RequestState } from "../../../server/http/state.ts";
import { playBots } from "../../../server/tables/bots.ts";
import { findTable, tableId } from "../../../server/tables/requests.ts";
import { TABLE_STATUSES } from "../../../server/tables/statuses.ts";
import { idsOf } from "../../../store/players.ts";
import { readLastName } from "../../../store/table-lists.ts";
import { joinTable } from "../../../store/tables.ts";

export const config: RouteConfig = { csp: true };

async function show(
  ctx: FreshContext<RequestState, TableRoomProps>,
  refused?: { name: string; error: InputError },
): Promise<Response> {
  const { state } = ctx;
  const table = await playBots(state, await findTable(ctx));
  const player = await state.player();
  return ctx.render({
    view: viewOf(table, idsOf(player), Date.now()),
    url: `${state.origin}/azool/tables/${table.id}`,
    name: refused?.name ?? await readLastName(state.db, player),
    refusal: refused?.error.message ?? "",
  }, { status: refused ? TABLE_STATUSES[refused.error.code] ?? 422 : 200 });
}

export const handler: Handlers<TableRoomProps, RequestState> = {
  GET: (_req, ctx) => show(ctx),

  /** Takes a seat. A plain form, so that it works before the page's script has arrived. */
  async POST(req, ctx): Promise<Response> {
    const id = tableId(ctx), name = formText(await readForm(req), "name");
    try {
      await joinTable(ctx.state.db, id, await ctx.state.player(), parseName(name));
    } catch (error) {
      if (error instanceof InputError) return show(ctx, { name, error });
      throw error;
    }
    return redirect(`/azool/tables/${id}`, 303);
  },
};

export default function TablePage({ data }: PageProps<TableRoomProps>): JSX.Element {
  return (
    <Layout
      title={tableTitle(data.view)}
      description="A table of Azool, the tile-drafting game. Take a seat with just a name, or watch."
      section="/azool"
      game
    >
      <Head>
        <meta name="robots" content="noindex" />
      </Head>
      <AzoolTable {...data} />
      <noscript>
        <p class="notice mx-auto mt-4 max-w-md">
          Playing needs JavaScript. Reload the page to see new moves.
        </p>
      </noscript>
    </Layout>
  );
}
