import type { Handlers, PageProps, RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { Layout } from "../../../components/site/Layout.tsx";
import { type NewTableFields, NewTableForm } from "../../../components/tables/NewTableForm.tsx";
import { InputError } from "../../../engine/errors.ts";
import { parseName } from "../../../engine/name.ts";
import { formText, readForm } from "../../../server/http/body.ts";
import { redirect } from "../../../server/http/responses.ts";
import type { RequestState } from "../../../server/http/state.ts";
import { createTable } from "../../../store/tables/tables.ts";

export const config: RouteConfig = { csp: true };

export const handler: Handlers<NewTableFields, RequestState> = {
  GET: () => redirect("/azool#online"),

  async POST(req, ctx): Promise<Response> {
    const form = await readForm(req);
    const name = formText(form, "name"),
      seats = form.getAll("seats").map(String),
      relaxed = form.has("relaxed");
    try {
      const request = {
        seats: ["human", ...seats.filter(Boolean)],
        name: parseName(name),
        relaxed,
        repeatMs: 5000,
      };
      const { id } = await createTable(ctx.state.db, await ctx.state.caller.player(), request);
      return redirect(`/azool/tables/${id}`, 303);
    } catch (error) {
      if (!(error instanceof InputError && error.code === "bad_name")) throw error;
      return ctx.render({ name: name.trim(), seats, relaxed, nameError: error.message }, { status: 422 });
    }
  },
};

/** The form again, when its name is refused. */
export default function NewTable({ data }: PageProps<NewTableFields>): JSX.Element {
  return (
    <Layout title="Play online · Azool" section="/azool">
      <div class="card mx-auto flex max-w-2xl flex-col gap-3">
        <h1 class="heading">Play online</h1>
        <NewTableForm {...data} />
      </div>
    </Layout>
  );
}
