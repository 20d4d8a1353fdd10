/** Bots move when a request or a stream finds it their turn. Nothing is scheduled, so a restart loses nothing. */
import { advance, botToMove, type Table } from "../../engine/tables/table.ts";
import { InputError } from "../../engine/errors.ts";
import { changeTable } from "../../store/tables/rows.ts";
import botJob from "../jobs/bot.ts";
import type { RequestState } from "../http/state.ts";

/** Three bots can end one round and begin the next. Bots wait where no person plays. */
const MOVES_A_REQUEST = 6;

type BotServices = Pick<RequestState, "db" | "share" | "tables">;

async function think({ db, share }: BotServices, seen: Table, bot: string): Promise<Table> {
  const move = await share.run(botJob, { kind: seen.kind, game: seen.game, bot }, "bots");
  // Another server may have moved first, or the player may have taken the seat back.
  return changeTable(
    db,
    seen,
    (table) => table.version === seen.version ? advance(table, move, Date.now()) : table,
  );
}

function playBot(services: BotServices, table: Table, bot: string): Promise<Table> {
  const { thinking } = services.tables, key = `${table.id} ${table.version}`;
  if (!thinking.has(key)) thinking.set(key, think(services, table, bot).finally(() => thinking.delete(key)));
  return thinking.get(key)!;
}

/** Plays until it is a person's turn. It never throws: the request has done its own work, and the next tries again. */
export async function playBots(services: BotServices, table: Table): Promise<Table> {
  try {
    for (let moves = 0, bot; moves < MOVES_A_REQUEST && (bot = botToMove(table)); moves++) {
      table = await playBot(services, table, bot);
    }
  } catch (error) {
    // A table that closed meanwhile is no fault.
    if (error instanceof InputError && error.code === "no_table") return table;
    console.error(`${new Date().toISOString()} A bot could not move: ${String(error).replace(/\s+/g, " ")}`);
  }
  return table;
}
