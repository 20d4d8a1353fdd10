import type { ComponentType, JSX } from "preact";
import { OPEN_TABLES } from "../../engine/tables/limits.ts";
import { isOpen } from "../../engine/tables/turn.ts";
import type { Lobby } from "../../engine/tables/view.ts";
import { say } from "../../words/say.ts";
import type { TableGame } from "./game.ts";
import { NewTableForm } from "./NewTableForm.tsx";
import type { TableListProps } from "./TableList.tsx";

interface Props {
  game: TableGame;
  /** Null while it cannot be read. */
  lobby: Lobby | null;
  /** The game's island around `TableList`. */
  List: ComponentType<TableListProps>;
}

/** The form that opens a table, unless the player sits at too many. */
export function OpenTable({ game, lobby }: Omit<Props, "List">): JSX.Element {
  if ((lobby?.tables ?? []).filter(isOpen).length < OPEN_TABLES) {
    return <NewTableForm game={game} name={lobby?.name ?? ""} />;
  }
  return (
    <p class="text-muted">
      {say.lobby.tooMany({ tables: OPEN_TABLES })}
    </p>
  );
}

/** The player's tables, and a form that opens another. */
export function OnlineTables({ game, lobby, List }: Props): JSX.Element {
  return (
    <section class="card flex flex-col gap-3" id="online" aria-labelledby="online-heading">
      <h2 class="heading" id="online-heading">{say.lobby.heading}</h2>
      <List tables={lobby && lobby.tables} drawnAt={Date.now()} />
      <OpenTable game={game} lobby={lobby} />
    </section>
  );
}
