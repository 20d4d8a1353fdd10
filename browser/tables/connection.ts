/** Keeps a page up to date with its table: by a stream where it can have one, and by asking where it cannot. */
import { PING_MS } from "../../engine/azool/table/limits.ts";
import type { TableView } from "../../engine/azool/table/view.ts";
import { Refusal, request, tableApi } from "./api.ts";
import { shareStreams } from "./stream-share.ts";

/** "gone" is final: the table has expired or closed. */
export type Connection = "live" | "reconnecting" | "gone";

const ASK_MS = 1500;
const HIDDEN_ASK_MS = 5000;
/** A proxy that buffers, or a network that drops packets, leaves a stream open and silent. */
const FIRST_EVENT_MS = 5000;
const SILENCE_MS = PING_MS + 5000;
const LAST_RETRY_MS = 60_000;

/** Returns a function that disconnects. */
export function connect(
  id: string,
  onView: (view: TableView) => void,
  onConnection: (connection: Connection) => void,
): () => void {
  const listening = new AbortController();
  /** Aborted when the page turns to another way of listening, so that a late answer starts nothing. */
  let attempt = new AbortController();
  let streaming = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** Streams in a row that failed while the server could be asked, and when to try the next. */
  let failures = 0, streamAt = 0;

  const share = shareStreams(() => {
    if (streaming && !share.mayStream()) ask();
  });

  function begin(): AbortSignal {
    clearTimeout(timer);
    attempt.abort();
    streaming = false;
    return (attempt = new AbortController()).signal;
  }

  function after(ms: number, next: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(next, ms);
  }

  function stream(): void {
    const source = new EventSource(tableApi(id, "events"));
    begin().onabort = () => source.close();
    streaming = true;
    const fail = (): void => {
      streamAt = Date.now() + Math.min(1000 * 2 ** failures++, LAST_RETRY_MS);
      ask();
    };
    const alive = (): void => {
      failures = 0;
      onConnection("live");
      after(SILENCE_MS, () => {
        onConnection("reconnecting");
        fail();
      });
    };
    source.addEventListener("table", ({ data }) => {
      alive();
      onView(JSON.parse(data));
    });
    source.addEventListener("ping", alive);
    // The browser's own retry gives up for good on an error status, and never says which it was.
    source.onerror = fail;
    after(FIRST_EVENT_MS, fail);
  }

  async function ask(): Promise<void> {
    const signal = begin();
    const answer = await request<TableView>(tableApi(id)).catch((error: Error) => error);
    if (signal.aborted) return;
    if (answer instanceof Refusal && answer.code === "no_table") {
      disconnect();
      return onConnection("gone");
    }
    const reached = !(answer instanceof Error);
    onConnection(reached ? "live" : "reconnecting");
    if (reached) onView(answer);
    else failures = streamAt = 0;
    if (reached && share.mayStream() && Date.now() >= streamAt) stream();
    else after(document.hidden ? HIDDEN_ASK_MS : ASK_MS, ask);
  }

  /** After a sleep the old stream may be dead without having said so. */
  function wake(): void {
    if (document.hidden) return;
    share.claim();
    stream();
  }

  function pause(): void {
    begin();
    share.release();
  }

  function disconnect(): void {
    pause();
    listening.abort();
  }

  const { signal } = listening;
  document.addEventListener("visibilitychange", wake, { signal });
  addEventListener("pageshow", ({ persisted }) => persisted && wake(), { signal });
  addEventListener("pagehide", pause, { signal });
  addEventListener("online", ask, { signal });
  addEventListener("offline", ask, { signal });
  share.claim();
  stream();
  return disconnect;
}
