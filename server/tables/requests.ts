/** What the table routes share: finding the table, and the answer that describes it. */
import type { FreshContext } from "$fresh/server.ts";
import * as v from "valibot";
import { writeTranscript } from "../../engine/azool/game.ts";
import { legalMoves } from "../../engine/azool/moves.ts";
import { toWrittenMove, type Transcript, type WrittenMove } from "../../engine/azool/transcript.ts";
import type { Result } from "../../engine/azool/scoring.ts";
import { type Caller, gameAt, type Table } from "../../engine/tables/table.ts";
import { isOpen, isYourTurn } from "../../engine/tables/turn.ts";
import { namesAtTable, type TableView, viewOf } from "../../engine/tables/view.ts";
import { idsOf } from "../../store/player/players.ts";
import { changeTable, noSuchTable, readTable } from "../../store/tables/rows.ts";
import type { RequestState } from "../http/state.ts";
import { playBots } from "./bots.ts";
import { listenersAt } from "./feed.ts";

type Context = Pick<FreshContext<RequestState>, "params" | "state">;

export interface TableAnswer extends TableView {
  finished: boolean;
  legal: WrittenMove[];
  record: Transcript & { result?: Result };
  /** Open on this table, at the server that answered. */
  streams: number;
}

/** A seat's index, which a request may leave out. */
export const SeatField = v.pipe(v.nullish(v.number()), v.transform((seat) => seat ?? undefined));

export function tableId({ params }: Context): string {
  const id = params.id.toLowerCase();
  if (!/^[0-9a-f]{32}$/.test(id)) throw noSuchTable();
  return id;
}

export async function findTable(ctx: Context): Promise<Table> {
  const table = await readTable(ctx.state.db, tableId(ctx));
  if (!table) throw noSuchTable();
  return table;
}

/** Plays the bots whose turn it is, and answers with the table as the caller sees it. */
export async function answerWith({ state }: Context, found: Table): Promise<Response> {
  const table = await playBots(state, found);
  const view = viewOf(table, idsOf(await state.caller.player()), Date.now());
  const game = gameAt(table);
  return Response.json(
    {
      ...view,
      finished: !isOpen(table),
      legal: isYourTurn(view) ? legalMoves(game.state).map((move) => toWrittenMove(move, table.turn)) : [],
      record: { ...writeTranscript(game), names: namesAtTable(table) },
      streams: listenersAt(table.id).length,
    } satisfies TableAnswer,
  );
}

/** Commits a change that the caller asks for, and answers with the new state. */
export async function answerChange(
  ctx: Context,
  change: (table: Table, caller: Caller, now: number) => Table,
): Promise<Response> {
  const id = tableId(ctx), caller = idsOf(await ctx.state.caller.player());
  return answerWith(ctx, await changeTable(ctx.state.db, id, (table) => change(table, caller, Date.now())));
}
