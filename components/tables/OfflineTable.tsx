import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { TableRef } from "../../browser/tables/api.ts";
import { tablePath } from "../../engine/tables/turn.ts";
import { connect } from "../../browser/tables/connection.ts";
import { savedView } from "../../browser/tables/saved.ts";
import { say } from "../../words/say.ts";
import type { TableGame } from "./game.ts";
import { TableRoom } from "./TableRoom.tsx";

function Unreached(table: TableRef): JSX.Element {
  useEffect(() => connect(table, () => {}, (state) => state !== "reconnecting" && location.reload()), []);
  return (
    <div class="mx-auto max-w-md py-10 text-center" data-connection="reconnecting">
      <h1 class="title">{say.tables.reconnecting}</h1>
      <p class="mt-4 text-lg text-muted">{say.tables.opensLater}</p>
    </div>
  );
}

/** A table's page while the server cannot be reached: the table as this device last saw it, until it can. */
export function OfflineTable({ game, id }: { game: TableGame; id: string }): JSX.Element {
  const view = savedView(id);
  if (!view) return <Unreached kind={game.kind} id={id} />;
  return <TableRoom game={game} view={view} url={location.origin + tablePath(view)} name="" offline />;
}
