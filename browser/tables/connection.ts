/**
 * Keeps a page up to date with its table: by a stream where it can have one, and otherwise by asking. A hidden page
 * does neither, and catches up when it is seen again. Meanwhile its player is told by an alert.
 */
import { PING_MS } from "../../engine/tables/limits.ts";
import type { TableView } from "../../engine/tables/view.ts";
import { growingPause, type Heard, poll } from "../site/poll.ts";
import { request } from "../site/request.ts";
import { PAUSES, tableApi, type TableRef } from "./api.ts";

/** "gone" is final: the table has expired or closed. */
export type Connection = "live" | "reconnecting" | "gone";

/** A proxy that buffers, or a network that drops packets, leaves a stream open and silent. It may be this late. */
const GRACE_MS = 5000;
const pauseAfterFailedStreams = growingPause(1000, 60_000);

/** Returns a function that disconnects. */
export function connect(
  table: TableRef,
  onView: (view: TableView) => void,
  onConnection: (connection: Connection) => void,
): () => void {
  const listening = new AbortController(), { signal } = listening;
  let stream: { source: EventSource; heardAt?: number } | undefined;
  /** Streams in a row that failed while the server could be asked, and when to try the next. */
  let failures = 0, streamAt = 0;
  /** When the table last changed, and when the page last woke. */
  let changedAt = Date.now(), wokenAt = Date.now();

  function hear(view: TableView): void {
    changedAt = Date.now() - view.quietFor;
    onConnection("live");
    onView(view);
  }

  /** The server counts a player as present while they have a stream. */
  function openStream(): void {
    const source = new EventSource(`${tableApi(table, "events")}?page=visible`);
    stream = { source };
    for (const event of ["table", "aside", "ping"]) {
      source.addEventListener(event, ({ data }) => {
        stream = { source, heardAt: Date.now() };
        failures = 0;
        if (event !== "ping") hear(JSON.parse(data));
      });
    }
    // The browser's own retry gives up for good on an error status, and never says which it was.
    source.onerror = () => {
      giveUpStream();
      asking.poke();
    };
  }

  function closeStream(): void {
    stream?.source.close();
    stream = undefined;
  }

  function giveUpStream(): void {
    closeStream();
    streamAt = Date.now() + pauseAfterFailedStreams(failures++);
  }

  async function ask(woken: boolean): Promise<Heard | void> {
    if (woken) {
      // After a sleep the old stream may be dead without having said so.
      closeStream();
      wokenAt = Date.now();
      streamAt = 0;
    } else if (stream) {
      if (Date.now() - (stream.heardAt ?? 0) < PING_MS + GRACE_MS) return;
      if (stream.heardAt) onConnection("reconnecting");
      giveUpStream();
    }
    const outcome = await request<TableView>(tableApi(table));
    if (signal.aborted) return;
    if (outcome.state === "answered") {
      hear(outcome.answer);
      if (!document.hidden && Date.now() >= streamAt) openStream();
    } else if (outcome.state === "refused" && outcome.code === "no_table") {
      disconnect();
      onConnection("gone");
    } else {
      // The fault was not the stream's, and the player is waiting for the server to return.
      failures = streamAt = 0;
      wokenAt = Date.now();
      onConnection("reconnecting");
      if (outcome.state === "later") return outcome;
    }
  }

  function pause(): number {
    return stream ? GRACE_MS : PAUSES.table(Date.now() - Math.max(changedAt, wokenAt));
  }

  function disconnect(): void {
    closeStream();
    asking.stop();
    listening.abort();
  }

  document.addEventListener("visibilitychange", () => document.hidden && closeStream(), { signal });
  addEventListener("offline", () => {
    closeStream();
    if (!document.hidden) asking.poke();
  }, { signal });
  if (!document.hidden) openStream();
  const asking = poll({ ask, pause, whileHidden: "rest" });
  return disconnect;
}
