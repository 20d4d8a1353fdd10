/** Playing at online tables through the API. */
import { chooseMove } from "../../engine/azool/bots/choose.ts";
import { loadGame } from "../../engine/azool/game.ts";
import type { AzoolFields } from "../../engine/azool/online.ts";
import { toWrittenMove, type WrittenMove } from "../../engine/azool/transcript.ts";
import { awayMs, type Pace } from "../../engine/tables/limits.ts";
import type { Table } from "../../engine/tables/table.ts";
import type { TableView } from "../../engine/tables/view.ts";
import type { TableState } from "../../server/tables/requests.ts";
import type { Client } from "./app.ts";

export type TableAnswer = TableState & AzoolFields;

export const TABLES = "/api/azool/tables";

/** Opens a table as the first client and seats the others. Returns its API path. */
export async function openTable(
  [creator, ...guests]: Client[],
  seats?: string[],
  pace: Partial<Pace> = {},
): Promise<string> {
  seats ??= [creator, ...guests].map(() => "human");
  const { id } = await creator.json<{ id: string }>(TABLES, { seats, name: "Ana", ...pace });
  for (const [i, guest] of guests.entries()) {
    await guest.json(`${TABLES}/${id}/join`, { name: ["Ben", "Cy", "Di"][i] });
  }
  return `${TABLES}/${id}`;
}

/** Asks for a rematch. Returns its API path. */
export async function rematch(client: Client, path: string): Promise<string> {
  return `${TABLES}/${(await client.json<{ id: string }>(`${path}/rematch`, {})).id}`;
}

export function look(client: Client, path: string): Promise<TableAnswer> {
  return client.json(path);
}

export function sensibleMove({ record, turn }: TableAnswer): WrittenMove {
  return toWrittenMove(chooseMove(loadGame(record).state, "medium"), turn);
}

/** A sure way to lose. */
export function throwAway(table: TableAnswer): WrittenMove {
  return { ...sensibleMove(table), to: "floor" };
}

/** Plays until `done`, or to the end. `clients` is by seat, and needs none for a bot's. */
export async function playOn(
  clients: Client[],
  path: string,
  choose: (table: TableAnswer) => Omit<WrittenMove, "seat"> = sensibleMove,
  done: (table: TableAnswer) => boolean = () => false,
): Promise<TableAnswer> {
  let table = await look(clients[0], path);
  for (let stuck = 0; !table.finished && !done(table);) {
    const mover = clients[table.turn], { version } = table;
    table = mover
      ? await mover.json(`${path}/moves`, { version: table.version, move: choose(table) })
      : await look(clients[0], path);
    stuck = table.version > version ? 0 : stuck + 1;
    if (stuck > 3) throw new Error(`Nobody moves for seat ${table.turn} at version ${version}.`);
  }
  return table;
}

export interface Events extends AsyncDisposable {
  /** The next view that passes `wanted`, or null if the stream ends first. It throws if neither comes. */
  next(wanted?: (view: TableView) => boolean): Promise<TableView | null>;
  close(): Promise<void>;
}

/** Generous, since it only decides how long a failing test takes. */
const PATIENCE_MS = 20_000;

/** With `page`, it listens as the table's page does. */
export async function listen(client: Client, path: string, page?: "visible" | "hidden"): Promise<Events> {
  const response = await client.fetch(`${path}/events${page ? `?page=${page}` : ""}`);
  if (!response.ok) throw new Error(`${path}/events answered ${response.status}: ${await response.text()}`);
  const reader = response.body!.getReader();
  const decoder = new TextDecoder();
  let text = "";
  const close = (): Promise<void> => reader.cancel().catch(() => {});
  async function find(wanted: (view: TableView) => boolean): Promise<TableView | null> {
    for (;;) {
      const end = text.indexOf("\n\n");
      if (end < 0) {
        const { done, value } = await reader.read();
        if (done) return null;
        text += decoder.decode(value, { stream: true });
        continue;
      }
      const view = JSON.parse(/\ndata: (.*)/.exec(text)![1]);
      text = text.slice(end + 2);
      if (view && wanted(view)) return view;
    }
  }

  return {
    next(wanted = () => true): Promise<TableView | null> {
      const late = Promise.withResolvers<never>();
      const timer = setTimeout(
        () => late.reject(new Error(`No event in ${PATIENCE_MS} ms: ${wanted}`)),
        PATIENCE_MS,
      );
      return Promise.race([find(wanted), late.promise]).finally(() => clearTimeout(timer));
    },
    close,
    [Symbol.asyncDispose]: close,
  };
}

/** Changes a stored table behind the API's back, as the passing of time would. */
export async function alterTable(
  kv: Deno.Kv,
  path: string,
  change: (table: Table) => Partial<Table>,
): Promise<void> {
  const key = ["v1", "table", path.split("/").at(-1)!];
  // The server may note someone's presence meanwhile. Writing over that would leave the revision where it was.
  for (;;) {
    const entry = await kv.get<Table>(key), table = entry.value!;
    const altered = { ...table, version: table.version + 1, ...change(table) };
    if ((await kv.atomic().check(entry).set(key, altered).commit()).ok) return;
  }
}

/** The status and the error's code, such as "409 stale_version". */
export async function refusal(pending: Promise<Response>): Promise<string> {
  const response = await pending;
  return `${response.status} ${(await response.json()).error?.code ?? "accepted"}`;
}

/** As if the turn had begun `ms` ago. */
export function waitOut(kv: Deno.Kv, path: string, ms = awayMs({ relaxed: false })): Promise<void> {
  return alterTable(kv, path, () => ({ turnSince: Date.now() - ms }));
}
