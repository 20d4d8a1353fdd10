import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { tablePath } from "../../engine/tables/turn.ts";
import { TableClient } from "../../browser/tables/client.ts";
import { savedViewOfGame } from "../../browser/tables/saved.ts";
import { say } from "../../words/say.ts";
import { CLOSE, Icon, RESTART } from "../site/Icon.tsx";
import type { TableGame } from "./game.ts";

export function RematchButton({ client }: { client: TableClient }): JSX.Element | null {
  const { kind, seat, rematch, rematchWaits } = client.view.value;
  if (rematch && !rematchWaits) {
    return <a class="btn-main" href={tablePath({ kind, id: rematch })}>{say.tables.seeRematch}</a>;
  }
  if (seat === null) return null;
  return (
    <button type="button" class="btn-main" onClick={() => client.rematch()} data-rematch>
      <Icon d={RESTART} />
      {rematch ? say.tables.joinRematch : say.tables.rematch}
    </button>
  );
}

/** For a review. If the text `played` is of one of this device's tables, it stays there, to tell of a rematch. */
export function RematchCall({ game, played }: { game: TableGame; played: string }): JSX.Element {
  const client = useMemo(() => {
    const view = savedViewOfGame(played);
    // A rematch that the player knew of when they came here is no news.
    return view?.status === "finished" && !view.rematch ? new TableClient(game, view) : undefined;
  }, [played]);
  const [dismissed, setDismissed] = useState(false);
  useEffect(() => client?.connect(), [client]);
  return (
    <div class="table-toast" role="status">
      {client?.view.value.rematchWaits && !dismissed && (
        <>
          <RematchButton client={client} />
          <button
            type="button"
            class="btn flex-none !px-3"
            aria-label={say.tables.notNow}
            onClick={() => setDismissed(true)}
          >
            <Icon d={CLOSE} />
          </button>
        </>
      )}
    </div>
  );
}
