import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { startBackground } from "../../browser/background.ts";
import { TableClient } from "../../browser/tables/client.ts";
import { tableTitle } from "./title.ts";
import type { TableView } from "../../engine/azool/table/view.ts";
import { TableGame } from "./TableGame.tsx";
import { WaitingRoom } from "./WaitingRoom.tsx";

export interface TableRoomProps {
  view: TableView;
  /** The table's public address. */
  url: string;
  /** What the name field starts with. */
  name: string;
  /** Why the visitor was just refused a seat, or "". */
  refusal: string;
}

export function TableRoom({ view: first, url, name, refusal }: TableRoomProps): JSX.Element {
  const client = useMemo(() => new TableClient(first, refusal), []);
  const view = client.view.value, connection = client.connection.value;

  useEffect(() => {
    startBackground();
    return client.connect();
  }, []);

  const title = connection === "gone" ? "Table closed · Azool" : tableTitle(view);
  // A plain effect waits for a paint, which a hidden tab never has.
  useLayoutEffect(() => {
    document.title = `${title} · Color Match`;
  }, [title]);

  const warning = connection === "reconnecting" ? "Reconnecting…" : undefined;
  const notice = warning && client.sending.value
    ? "Your move will be sent when the connection returns."
    : client.problem.value || undefined;

  return (
    <div data-table={view.status} data-connection={connection}>
      {connection === "gone"
        ? (
          <div class="mx-auto flex max-w-md flex-col items-center gap-4 py-10 text-center" role="alert">
            <h1 class="title">This table has closed</h1>
            <p class="text-lg text-muted">Its players left, or it was idle for 30 days.</p>
            <a class="btn-main" href="/azool">Start another game</a>
          </div>
        )
        : view.status === "waiting"
        ? <WaitingRoom client={client} url={url} name={name} notice={warning ?? notice} />
        : (
          <TableGame
            client={client}
            url={url}
            justStarted={first.status === "waiting"}
            warning={warning}
            notice={notice}
          />
        )}
    </div>
  );
}
