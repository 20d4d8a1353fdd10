import { Head } from "$fresh/runtime.ts";
import type { FreshContext, Handlers, PageProps, RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { Layout } from "../../../components/site/Layout.tsx";
import type { TableRoomProps } from "../../../components/tables/TableRoom.tsx";
import { tableTitle } from "../../../components/tables/title.ts";
import { parseName } from "../../../engine/name.ts";
import { BAD_PASS, seatOfPass } from "../../../engine/tables/recovery.ts";
import type { Table } from "../../../engine/tables/table.ts";
import { viewOf } from "../../../engine/tables/view.ts";
import { InputError } from "../../../engine/errors.ts";
import AzoolTable from "../../../islands/AzoolTable.tsx";
import { formText, readForm } from "../../../server/http/body.ts";
import { redirect } from "../../../server/http/responses.ts";
import type { RequestState } from "../../../server/http/state.ts";
import { playBots } from "../../../server/tables/bots.ts";
import { findTable, tableId } from "../../../server/tables/requests.ts";
import { TABLE_STATUSES } from "../../../server/tables/statuses.ts";
import { hash } from "../../../store/hash.ts";
import { idsOf } from "../../../store/player/players.ts";
import { readLastName } from "../../../store/tables/lists.ts";
import { joinTable } from "../../../store/tables/tables.ts";

export const config: RouteConfig = { csp: true };

/** What the page says of a pass in its address: the seat that it is for, or why it is no good. */
function checkPass(table: Table, secret: string): Pick<TableRoomProps, "pass" | "refusal"> {
  const seat = seatOfPass(table, hash(secret), Date.now());
  return seat === null ? { refusal: BAD_PASS } : { pass: { secret, seat } };
}

async function show(
  ctx: FreshContext<RequestState, TableRoomProps>,
  refused?: { name: string; error: InputError },
): Promise<Response> {
  const { state } = ctx;
  const [found, player] = await Promise.all([findTable(ctx), state.caller.player()]);
  const table = await playBots(state, found);
  const view = viewOf(table, idsOf(player), Date.now());
  const secret = ctx.url.searchParams.get("pass");
  const asksName = view.seat === null && view.status === "waiting";
  return ctx.render({
    view,
    url: `${state.origin}/azool/tables/${table.id}`,
    name: refused?.name.trim() ?? (asksName ? await readLastName(state.db, player) : ""),
    refusal: refused && { code: refused.error.code, message: refused.error.message },
    ...(secret && view.seat === null && checkPass(table, secret)),
  }, { status: refused ? TABLE_STATUSES[refused.error.code] ?? 422 : 200 });
}

export const handler: Handlers<TableRoomProps, RequestState> = {
  GET: (_req, ctx) => show(ctx),

  /** Takes a seat. A plain form, so that it works before the page's script has arrived. */
  async POST(req, ctx): Promise<Response> {
    const id = tableId(ctx), name = formText(await readForm(req), "name");
    try {
      await joinTable(ctx.state.db, id, await ctx.state.caller.player(), parseName(name));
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
