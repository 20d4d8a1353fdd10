import type { ComponentType, JSX } from "preact";
import { OPEN_TABLES } from "../../engine/tables/limits.ts";
import { isOpen } from "../../engine/tables/turn.ts";
import type { Lobby } from "../../engine/tables/view.ts";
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
      You sit at {OPEN_TABLES} tables, which is the limit. Finish or leave one to open another.
    </p>
  );
}

/** The player's tables, and a form that opens another. */
export function OnlineTables({ game, lobby, List }: Props): JSX.Element {
  return (
    <section class="card flex flex-col gap-3" id="online" aria-labelledby="online-heading">
      <h2 class="heading" id="online-heading">Play online</h2>
      <List tables={lobby && lobby.tables} drawnAt={Date.now()} />
      <OpenTable game={game} lobby={lobby} />
    </section>
  );
}
