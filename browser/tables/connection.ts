/** Keeps a page up to date with its table: by a stream where it can have one, and by asking where it cannot. */
import { PING_MS } from "../../engine/tables/limits.ts";
import { HIDDEN_TAB, pauseAfter, WATCHED } from "../../engine/tables/pace.ts";
import type { TableView } from "../../engine/tables/view.ts";
import { Refusal, request, tableApi } from "./api.ts";
import { shareStreams } from "./stream-share.ts";

/** "gone" is final: the table has expired or closed. */
export type Connection = "live" | "reconnecting" | "gone";

/** The pause between tries while the server cannot be reached, which cost it nothing. */
const RETRY_MS = 1500;
const HIDDEN_RETRY_MS = 30_000;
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
  /** When the table last changed, the page last came into sight, and the server last answered. */
  let changedAt = Date.now(), shownAt = Date.now(), answeredAt = 0;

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

  function hear(view: TableView): void {
    changedAt = Date.now() - view.quietFor;
    onView(view);
  }

  function askingPause(): number {
    if (document.hidden) return pauseAfter(Date.now() - changedAt, HIDDEN_TAB);
    return pauseAfter(Date.now() - Math.max(changedAt, shownAt), WATCHED);
  }

  /** The server counts a player as present, and looks for news more often, only while their page is in sight. */
  function stream(): void {
    const source = new EventSource(
      `${tableApi(id, "events")}?page=${document.hidden ? "hidden" : "visible"}`,
    );
    begin().onabort = () => source.close();
    streaming = true;
    const fail = (): void => {
      streamAt = Date.now() + Math.min(1000 * 2 ** failures++, LAST_RETRY_MS);
      begin();
      // Behind a proxy that keeps cutting streams, a hidden tab would otherwise reconnect all day.
      after(document.hidden ? Math.max(0, answeredAt + askingPause() - Date.now()) : 0, ask);
    };
    const alive = (): void => {
      failures = 0;
      onConnection("live");
      after(SILENCE_MS, () => {
        onConnection("reconnecting");
        fail();
      });
    };
    for (const event of ["table", "aside"]) {
      source.addEventListener(event, ({ data }) => {
        alive();
        hear(JSON.parse(data));
      });
    }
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
    if (answer instanceof Error) {
      failures = streamAt = 0;
      onConnection("reconnecting");
      return after(document.hidden ? HIDDEN_RETRY_MS : RETRY_MS, ask);
    }
    answeredAt = Date.now();
    onConnection("live");
    hear(answer);
    if (share.mayStream() && Date.now() >= streamAt) stream();
    else after(askingPause(), ask);
  }

  /** After a sleep the old stream may be dead without having said so. */
  function wake(): void {
    shownAt = Date.now();
    share.claim();
    stream();
  }

  function onVisibility(): void {
    if (!document.hidden) wake();
    else if (streaming) stream();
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
  document.addEventListener("visibilitychange", onVisibility, { signal });
  addEventListener("pageshow", ({ persisted }) => persisted && wake(), { signal });
  addEventListener("pagehide", pause, { signal });
  addEventListener("online", ask, { signal });
  addEventListener("offline", ask, { signal });
  wake();
  return disconnect;
}
