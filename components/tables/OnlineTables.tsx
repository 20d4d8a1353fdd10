import type { JSX } from "preact";
import { botName, BOTS } from "../../engine/azool/bots/names.ts";
import { awayMs, describeWait, OPEN_TABLES } from "../../engine/azool/table/limits.ts";
import { isYourTurn } from "../../engine/azool/table/turn.ts";
import type { Lobby, TableView } from "../../engine/azool/table/view.ts";
import { FORWARD, Icon } from "../site/Icon.tsx";
import { NameField } from "./NameField.tsx";

function OpenTable({ table }: { table: TableView }): JSX.Element {
  const { id, seats, seat, status, turn } = table;
  const others = seats.filter(({ kind }, index) => index !== seat && kind !== "empty").map(({ name }) =>
    name
  );
  const yours = isYourTurn(table);
  const state = yours
    ? "Your turn"
    : status === "waiting"
    ? "Waiting for players"
    : seats[seat!].standIn
    ? "A bot is standing in for you"
    : `${seats[turn].name} to play`;
  return (
    <a
      class={yours ? "btn-main w-full py-2" : "btn w-full py-2"}
      href={`/azool/tables/${id}`}
      data-open-table={id}
    >
      <span class="min-w-0 flex-1 text-left">
        <span class="block truncate">{state}</span>
        <span class="block truncate text-sm font-normal">
          {others.length > 0 ? `With ${others.join(", ")}` : `A table for ${seats.length}`}
        </span>
      </span>
      <Icon d={FORWARD} />
    </a>
  );
}

function SeatChoice({ number }: { number: number }): JSX.Element {
  return (
    <label class="grid grid-cols-[3.5rem_1fr] items-center gap-1 text-sm font-bold sm:grid-cols-1">
      Seat {number}
      <select class="field w-full font-normal" name="seats">
        {number > 2 && <option value="">Nobody</option>}
        <option value="human">A friend</option>
        {BOTS.map((bot) => <option key={bot} value={bot}>{botName(bot)}</option>)}
      </select>
    </label>
  );
}

/** The player's open tables, and a form that opens another. `lobby` is null while they cannot be read. */
export function OnlineTables({ lobby }: { lobby: Lobby | null }): JSX.Element {
  const tables = lobby?.tables ?? [];
  return (
    <section class="card flex flex-col gap-3" id="online" aria-labelledby="online-heading">
      <h2 class="heading" id="online-heading">Play online</h2>
      {tables.length > 0 && (
        <ul class="flex flex-col gap-3 pb-1" aria-label="Your open tables">
          {tables.map((table) => (
            <li key={table.id}>
              <OpenTable table={table} />
            </li>
          ))}
        </ul>
      )}
      {!lobby && <p class="notice">Your tables cannot be reached just now. Try again in a few seconds.</p>}
      {tables.length >= OPEN_TABLES
        ? (
          <p class="text-muted">
            You sit at {OPEN_TABLES} tables, which is the limit. Finish or leave one to open another.
          </p>
        )
        : (
          <form class="flex flex-col gap-3" method="post" action="/azool/tables">
            <p class="text-muted">Open a table and send its link. Friends need only a name.</p>
            <NameField value={lobby?.name ?? ""} />
            <div class="grid gap-2 sm:grid-cols-3">
              {[2, 3, 4].map((number) => <SeatChoice key={number} number={number} />)}
            </div>
            <label class="flex items-center gap-3 py-1">
              <input class="h-6 w-6 flex-none" type="checkbox" name="relaxed" />
              <span>
                <b>Relaxed:</b> {describeWait(awayMs(true))} for a turn, instead of{" "}
                {describeWait(awayMs(false))}
              </span>
            </label>
            <button class="btn-main" type="submit" data-open-online>Open a table</button>
          </form>
        )}
    </section>
  );
}
