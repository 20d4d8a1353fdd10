import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { startBackground } from "../../browser/site/background.ts";
import { TableClient } from "../../browser/tables/client.ts";
import { upgradeTableOptions } from "../../browser/tables/options.ts";
import { news } from "../../browser/today/news.ts";
import type { TableView } from "../../engine/tables/view.ts";
import { say } from "../../words/say.ts";
import type { TableGame } from "./game.ts";
import { TableInPlay } from "./TableInPlay.tsx";
import { WaitingRoom } from "./WaitingRoom.tsx";
import { tableTitle } from "./words.ts";

export interface TableRoomProps {
  view: TableView;
  /** The table's public address. */
  url: string;
  /** What the name field starts with. */
  name: string;
  /** Why the visitor was just refused a seat. */
  refusal?: { code: string; message: string };
  /** The view is this device's copy, since the server could not be reached. */
  offline?: boolean;
}

function Closed({ game }: { game: TableGame }): JSX.Element {
  return (
    <div class="mx-auto flex max-w-md flex-col items-center gap-4 py-10 text-center" role="alert">
      <h1 class="title">{say.tables.closed}</h1>
      <p class="text-lg text-muted">{say.tables.closedAbout}</p>
      <a class="btn-main" href={`/${game.kind}`}>{say.tables.startAnother}</a>
    </div>
  );
}

export function TableRoom(props: TableRoomProps & { game: TableGame }): JSX.Element {
  const { game, view: first, url, name, refusal } = props;
  const nameError = refusal?.code === "bad_name" && first.status === "waiting" ? refusal.message : undefined;
  const client = useMemo(
    () => new TableClient(game, first, { notice: nameError ? "" : refusal?.message, offline: props.offline }),
    [],
  );
  const view = client.view.value, connection = client.connection.value;

  // A plain effect waits for a paint, which a hidden tab never has.
  useLayoutEffect(() => {
    startBackground();
    upgradeTableOptions();
    return client.connect();
  }, []);
  useLayoutEffect(() => news().noteTable(connection === "gone" ? { ...view, seat: null } : view), [
    view,
    connection,
  ]);
  const title = tableTitle(view, connection === "gone");
  useLayoutEffect(() => {
    document.title = `${title} · Color Match`;
  }, [title]);

  // A refused form is not to be sent again by a reload.
  useEffect(() => history.replaceState(history.state, "", location.pathname), []);

  const warning = connection === "reconnecting" ? say.tables.reconnecting : undefined;
  const notice = client.delayed.value ? say.tables.moveWaits : client.notice.value || undefined;

  function content(): JSX.Element {
    if (connection === "gone") return <Closed game={game} />;
    if (view.status === "waiting") {
      return (
        <WaitingRoom
          game={game}
          client={client}
          url={url}
          name={name}
          nameError={nameError}
          notice={warning ?? notice}
        />
      );
    }
    const justStarted = first.status === "waiting";
    return (
      <TableInPlay
        game={game}
        client={client}
        url={url}
        justStarted={justStarted}
        warning={warning}
        notice={notice}
      />
    );
  }

  return <div data-table={view.status} data-connection={connection}>{content()}</div>;
}
