import type { Handlers } from "$fresh/server.ts";
import { parseName } from "../../../engine/name.ts";
import { formText, readForm } from "../../../server/http/body.ts";
import { redirect } from "../../../server/http/responses.ts";
import type { RequestState } from "../../../server/http/state.ts";
import { createTable } from "../../../store/tables.ts";

export const handler: Handlers<unknown, RequestState> = {
  GET: () => redirect("/azool#online"),

  async POST(req, { state }): Promise<Response> {
    const form = await readForm(req);
    const { id } = await createTable(state.db, await state.player(), {
      seats: ["human", ...form.getAll("seats").map(String).filter(Boolean)],
      name: parseName(formText(form, "name")),
      relaxed: form.has("relaxed"),
      repeatMs: 5000,
    });
    return redirect(`/azool/tables/${id}`, 303);
  },
};
