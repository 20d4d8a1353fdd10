import type { JSX } from "preact";
import { OPEN_TABLES } from "../../engine/tables/limits.ts";
import { isOpen } from "../../engine/tables/turn.ts";
import type { Lobby } from "../../engine/tables/view.ts";
import { NewTableForm } from "./NewTableForm.tsx";
import { TableList } from "./TableList.tsx";

/** The player's tables, and a form that opens another. `lobby` is null while they cannot be read. */
export function OnlineTables({ lobby }: { lobby: Lobby | null }): JSX.Element {
  const tables = lobby?.tables ?? [];
  return (
    <section class="card flex flex-col gap-3" id="online" aria-labelledby="online-heading">
      <h2 class="heading" id="online-heading">Play online</h2>
      {tables.length > 0 && <TableList tables={tables} />}
      {!lobby && <p class="notice">Your tables cannot be reached just now. Try again in a few seconds.</p>}
      {tables.filter(isOpen).length >= OPEN_TABLES
        ? (
          <p class="text-muted">
            You sit at {OPEN_TABLES} tables, which is the limit. Finish or leave one to open another.
          </p>
        )
        : <NewTableForm name={lobby?.name ?? ""} />}
    </section>
  );
}
