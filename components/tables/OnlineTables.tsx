import type { JSX } from "preact";
import { tablePath } from "../../browser/tables/api.ts";
import { describeWait, OPEN_TABLES } from "../../engine/tables/limits.ts";
import { isOpen, isYourTurn } from "../../engine/tables/turn.ts";
import type { Lobby, TableView } from "../../engine/tables/view.ts";
import { FORWARD, Icon } from "../site/Icon.tsx";
import type { TableGame } from "./game.ts";
import { NewTableForm } from "./NewTableForm.tsx";
import { namesIn } from "./words.ts";

/** The older ones are in the player's record. */
const ENDED_SHOWN = 3;

function headline(table: TableView): string {
  const { seats, seat, status, turn } = table;
  if (status === "waiting") return "Waiting for players";
  if (status !== "playing") return status === "finished" ? "Finished: result and review" : "Stopped";
  if (seats[seat!].standIn) return "A bot is standing in for you";
  if (seats[seat!].invited) return "You are invited to a rematch";
  return isYourTurn(table) ? "Your turn" : `${namesIn(table)[turn]} to play`;
}

function Entry({ game, table }: { game: TableGame; table: TableView }): JSX.Element {
  const { id, seats, seat, status, quietFor } = table;
  const others = namesIn(table).filter((_, index) => index !== seat && seats[index].kind !== "empty");
  const company = others.length > 0 ? `With ${others.join(", ")}` : `A table for ${seats.length}`;
  const ago = quietFor < 60_000 ? "just now" : `${describeWait(quietFor, Math.floor)} ago`;
  const summary = status === "waiting" ? [] : game.summary(table, ago);
  return (
    <a
      class={isYourTurn(table) ? "btn-main w-full py-2" : "btn w-full py-2"}
      href={tablePath(table)}
      {...isOpen(table) ? { "data-open-table": id } : { "data-ended-table": id }}
    >
      <span class="min-w-0 flex-1 break-words text-left">
        <span class="block">{headline(table)}</span>
        {[company, ...summary].map((line) => <span key={line} class="block text-sm font-normal">{line}
        </span>)}
      </span>
      <Icon d={FORWARD} />
    </a>
  );
}

/** The player's open tables, and those that ended last. */
function TableList({ game, tables }: { game: TableGame; tables: readonly TableView[] }): JSX.Element {
  const ended = tables.filter((table) => !isOpen(table)).slice(0, ENDED_SHOWN);
  return (
    <ul class="flex flex-col gap-3 pb-1" aria-label="Your tables">
      {[...tables.filter(isOpen), ...ended].map((table) => (
        <li key={table.id}>
          <Entry game={game} table={table} />
        </li>
      ))}
    </ul>
  );
}

/** The player's tables, and a form that opens another. `lobby` is null while they cannot be read. */
export function OnlineTables({ game, lobby }: { game: TableGame; lobby: Lobby | null }): JSX.Element {
  const tables = lobby?.tables ?? [];
  return (
    <section class="card flex flex-col gap-3" id="online" aria-labelledby="online-heading">
      <h2 class="heading" id="online-heading">Play online</h2>
      {tables.length > 0 && <TableList game={game} tables={tables} />}
      {!lobby && <p class="notice">Your tables cannot be reached just now. Try again in a few seconds.</p>}
      {tables.filter(isOpen).length >= OPEN_TABLES
        ? (
          <p class="text-muted">
            You sit at {OPEN_TABLES} tables, which is the limit. Finish or leave one to open another.
          </p>
        )
        : <NewTableForm game={game} name={lobby?.name ?? ""} />}
    </section>
  );
}
