import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { TableClient } from "../../browser/tables/client.ts";
import { savedViewOfGame } from "../../browser/tables/saved.ts";
import { packTranscript } from "../../engine/azool/packed.ts";
import type { Transcript } from "../../engine/azool/transcript.ts";
import { CLOSE, Icon, RESTART } from "../site/Icon.tsx";

export function RematchButton({ client }: { client: TableClient }): JSX.Element | null {
  const { seat, rematch } = client.view.value;
  if (seat === null) {
    return rematch ? <a class="btn-main" href={`/azool/tables/${rematch}`}>Watch the rematch</a> : null;
  }
  return (
    <button type="button" class="btn-main" onClick={() => client.rematch()} data-rematch>
      <Icon d={RESTART} />
      {rematch ? "Join the rematch" : "Rematch"}
    </button>
  );
}

/** For the review of a game that ended at one of this device's tables: it stays at that table, to tell of a rematch. */
export function RematchCall({ record }: { record: Transcript }): JSX.Element {
  const client = useMemo(() => {
    const view = savedViewOfGame(packTranscript(record));
    // A rematch that the player knew of when they came here is no news.
    return view?.status === "finished" && !view.rematch ? new TableClient(view) : undefined;
  }, [record]);
  const [dismissed, setDismissed] = useState(false);
  useEffect(() => client?.connect(), [client]);
  return (
    <div class="table-toast" role="status">
      {client?.view.value.rematch && !dismissed && (
        <>
          <RematchButton client={client} />
          <button
            type="button"
            class="btn flex-none !px-3"
            aria-label="Not now"
            onClick={() => setDismissed(true)}
          >
            <Icon d={CLOSE} />
          </button>
        </>
      )}
    </div>
  );
}
