import type { JSX } from "preact";
import type { GameKind } from "../../engine/tables/games.ts";
import { inUnits } from "../../engine/tables/limits.ts";
import { isOpen, tablePath } from "../../engine/tables/turn.ts";
import type { TableView } from "../../engine/tables/view.ts";
import { waitsForPlayer } from "../../engine/today/today.ts";
import { sayAgo } from "../../words/intl.ts";
import { say } from "../../words/say.ts";
import { FORWARD, Icon } from "../site/Icon.tsx";
import { useNews } from "../today/use-news.ts";
import { companyAt, standingAt } from "./words.ts";

/** The older ones are in the player's record. */
const ENDED_SHOWN = 3;

/** A line or two on how a game that has started stands. `ago` is such as "just now". */
type Summary = (table: TableView, ago: string) => string[];

export interface TableListProps {
  /** As the server read them at `drawnAt`, or null if it could not. */
  tables: TableView[] | null;
  drawnAt: number;
}

function Entry({ table, summary }: { table: TableView; summary: Summary }): JSX.Element {
  const { id, status, quietFor } = table;
  const ago = quietFor < 60_000 ? say.lobby.justNow : sayAgo(...inUnits(quietFor, Math.floor));
  const standing = status === "waiting" ? [] : summary(table, ago);
  return (
    <a
      class={`w-full py-2 rtl:[&>svg]:mirrored ${waitsForPlayer(table) ? "btn-main" : "btn"}`}
      href={tablePath(table)}
      {...isOpen(table) ? { "data-open-table": id } : { "data-ended-table": id }}
    >
      <span class="min-w-0 flex-1 break-words text-start">
        <span class="block">{standingAt(table)}</span>
        {[companyAt(table), ...standing].map((line) => (
          <span key={line} class="block text-sm font-normal">{line}</span>
        ))}
      </span>
      <Icon d={FORWARD} />
    </a>
  );
}

/** The player's open tables of one game, and those that ended last. It follows the same news as the menu's mark. */
export function TableList(
  { kind, summary, ...drawn }: TableListProps & { kind: GameKind; summary: Summary },
): JSX.Element {
  const heard = useNews(drawn.drawnAt);
  const tables = heard?.tables.filter((table) => table.kind === kind) ?? drawn.tables;
  if (!tables) {
    return <p class="notice">{say.lobby.unreachable}</p>;
  }
  const ended = tables.filter((table) => !isOpen(table)).filter((table, i) =>
    i < ENDED_SHOWN || waitsForPlayer(table)
  );
  return (
    <ul class="flex flex-col gap-3 pb-1 empty:hidden" aria-label={say.lobby.yourTables}>
      {[...tables.filter(isOpen), ...ended].map((table) => (
        <li key={table.id}>
          <Entry table={table} summary={summary} />
        </li>
      ))}
    </ul>
  );
}
