/** What `POST /api/GAME/tables/ID/ACTION` does, for each action. */
import * as v from "valibot";
import { InputError } from "../../engine/errors.ts";
import { parseName } from "../../engine/name.ts";
import { parseReaction, react } from "../../engine/tables/company.ts";
import { rulesOf } from "../../engine/tables/games.ts";
import { accept, callStandIn, decline, freeSeat, seatBot, takeBack } from "../../engine/tables/seats.ts";
import {
  type Caller,
  playTurn,
  seatOf,
  type Seen,
  type Table,
  type TableRef,
} from "../../engine/tables/table.ts";
import { idsOf } from "../../store/player/players.ts";
import { changeAside } from "../../store/tables/rows.ts";
import { actAtTable, joinTable, leaveTable, openRematch } from "../../store/tables/tables.ts";
import { parseWith, readJson } from "../http/body.ts";
import { HttpError } from "../http/responses.ts";
import type { RequestState } from "../http/state.ts";
import { playBots } from "./bots.ts";
import { describeTable, type TableState } from "./requests.ts";

/** Returns the JSON of the answer. */
type Action = (req: Request, state: RequestState, ref: TableRef) => Promise<object>;

const Seat = v.pipe(v.nullish(v.number()), v.transform((seat) => seat ?? undefined));
const Join = v.object({ name: v.string(), seat: Seat });
const Move = v.object({
  version: v.optional(v.pipe(v.number(), v.safeInteger())),
  game: v.optional(v.string()),
  move: v.unknown(),
});
const Version = v.object({ version: v.number() });
const Free = v.object({ seat: v.number() });
const Bot = v.object({ bot: v.string(), seat: Seat });
const StandIn = v.object({ seat: Seat });
const Reaction = v.object({ reaction: v.string() });

async function apply(
  state: RequestState,
  ref: TableRef,
  change: (table: Table, caller: Caller, now: number) => Table,
): Promise<TableState> {
  return describeTable(state, await actAtTable(state.db, ref, await state.caller.player(), change));
}

export const ACTIONS: Record<string, Action> = {
  async join(req, state, ref) {
    const { name, seat } = await readJson(req, Join), player = await state.caller.player();
    const table = await joinTable(state.db, ref, player, parseName(name), seat);
    await playBots(state, table);
    return { seat: seatOf(table, idsOf(player)) };
  },

  async moves(req, state, ref) {
    const body = await readJson(req, Move), move = rulesOf(ref).parseMove(body.move);
    const play = (seen: Seen): Promise<TableState> =>
      apply(state, ref, (table, caller, now) => playTurn(table, caller, seen, move, now));
    if (body.game === undefined) return play(parseWith(Version, body));
    // Such a move may have waited in an outbox, which takes a 422 as the word to give it up.
    return play({ game: body.game }).catch((error) => {
      throw error instanceof InputError ? new HttpError(422, error.code, error.message, error.facts) : error;
    });
  },

  async bots(req, state, ref) {
    const { bot, seat } = await readJson(req, Bot);
    return apply(state, ref, (table, caller, now) => seatBot(table, caller, bot, seat, now));
  },

  async free(req, state, ref) {
    const { seat } = await readJson(req, Free);
    return apply(state, ref, (table, caller) => freeSeat(table, caller, seat));
  },

  accept: (_req, state, ref) => apply(state, ref, accept),

  decline: (_req, state, ref) => apply(state, ref, decline),

  async "stand-in"(req, state, ref) {
    const { seat } = await readJson(req, StandIn);
    return apply(state, ref, (table, caller, now) => callStandIn(table, caller, seat, now));
  },

  "take-back": (_req, state, ref) => apply(state, ref, takeBack),

  async react(req, state, ref) {
    const name = parseReaction((await readJson(req, Reaction)).reaction);
    const caller = idsOf(await state.caller.player());
    return describeTable(
      state,
      await changeAside(state.db, ref, (table) => react(table, caller, name, Date.now())),
    );
  },

  async leave(_req, state, ref) {
    return describeTable(state, await leaveTable(state.db, ref, await state.caller.player()));
  },

  async rematch(_req, state, ref) {
    return { id: await openRematch(state.db, ref, await state.caller.player()) };
  },
};
