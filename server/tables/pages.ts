/** The handlers of a game's two table pages. Their forms are plain, so they work before any script has arrived. */
import type { FreshContext, Handlers } from "$fresh/server.ts";
import { InputError } from "../../engine/errors.ts";
import { parseName } from "../../engine/name.ts";
import { seeEnd } from "../../engine/tables/company.ts";
import type { GameKind } from "../../engine/tables/games.ts";
import type { Pace } from "../../engine/tables/limits.ts";
import { type TableView, viewOf } from "../../engine/tables/view.ts";
import { idsOf } from "../../store/player/players.ts";
import { readLastName } from "../../store/tables/lists.ts";
import { changeAside } from "../../store/tables/rows.ts";
import { createTable, joinTable } from "../../store/tables/tables.ts";
import { formText, readForm } from "../http/body.ts";
import { redirect } from "../http/responses.ts";
import type { RequestState } from "../http/state.ts";
import { playBots } from "./bots.ts";
import { findTable, parseRef } from "./requests.ts";
import { sayRefusal, STATUSES } from "../http/failures.ts";

/** The form for a new table, as it was sent with a name that is refused. */
export interface RefusedTable {
  name: string;
  seats: string[];
  pace: Pace;
  nameError: string;
}

export interface TablePageData {
  view: TableView;
  url: string;
  name: string;
  refusal?: { code: string; message: string };
}

/** A form that is sent again this soon, by a double tap, leads to the same table. */
export const REPEAT_MS = 5000;

export function paceInForm(form: FormData): Pace {
  const pace = form.has("relaxed") ? "relaxed" : form.get("pace");
  return { relaxed: pace === "relaxed", brisk: pace === "brisk" };
}

/** For `/GAME/tables`, which opens a table. */
export function newTableHandlers(kind: GameKind): Handlers<RefusedTable, RequestState> {
  return {
    GET: () => redirect(`/${kind}#online`),

    async POST(req, ctx): Promise<Response> {
      const form = await readForm(req), name = formText(form, "name");
      const others = form.getAll("seats").map(String), pace = paceInForm(form);
      try {
        const seats = ["human", ...others.filter(Boolean)];
        const request = { kind, seats, name: parseName(name), ...pace, repeatMs: REPEAT_MS };
        const id = await createTable(ctx.state.db, await ctx.state.caller.player(), request);
        return redirect(`/${kind}/tables/${id}`, 303);
      } catch (error) {
        if (!(error instanceof InputError && error.code === "bad_name")) throw error;
        const refused = { name: name.trim(), seats: others, pace, nameError: sayRefusal(error) };
        return ctx.render(refused, { status: 422 });
      }
    },
  };
}

async function showTable(
  game: GameKind,
  ctx: FreshContext<RequestState, TablePageData>,
  refused?: { name: string; error: InputError },
): Promise<Response> {
  const { state } = ctx, ref = parseRef({ ...ctx.params, game });
  const [found, caller] = await Promise.all([findTable(state, ref), state.caller.player().then(idsOf)]);
  let table = await playBots(state, found);
  if (seeEnd(table, caller) !== table) {
    table = await changeAside(state.db, ref, (table) => seeEnd(table, caller));
  }
  const view = viewOf(table, caller, Date.now());
  const asksName = view.seat === null && view.status === "waiting";
  return ctx.render({
    view,
    url: `${state.origin}/${game}/tables/${ref.id}`,
    name: refused?.name.trim() ?? (asksName ? await readLastName(state.db, caller) : ""),
    refusal: refused && { code: refused.error.code, message: sayRefusal(refused.error) },
  }, { status: refused ? STATUSES[refused.error.code] ?? 422 : 200 });
}

/** For `/GAME/tables/ID`, which shows a table and takes a seat at it. */
export function tablePageHandlers(game: GameKind): Handlers<TablePageData, RequestState> {
  return {
    GET: (_req, ctx) => showTable(game, ctx),

    async POST(req, ctx): Promise<Response> {
      const ref = parseRef({ ...ctx.params, game }), name = formText(await readForm(req), "name");
      try {
        await joinTable(ctx.state.db, ref, await ctx.state.caller.player(), parseName(name));
      } catch (error) {
        if (error instanceof InputError) return showTable(game, ctx, { name, error });
        throw error;
      }
      return redirect(`/${game}/tables/${ref.id}`, 303);
    },
  };
}
