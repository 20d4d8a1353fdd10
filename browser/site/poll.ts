/** The loop behind everything that a page asks for, or tries to send, again and again. */

/** What a poll needs to know of one ask. A `Later` outcome of `request` is one, and so is nothing at all. */
export interface Heard {
  /** There was news, so a growing pause starts short again. */
  changed?: boolean;
  retryAfterMs?: number;
}

/**
 * The milliseconds from the end of one ask to the next, after `quiet` asks in a row that failed or brought no news.
 * `Infinity` waits for a poke or a wake. It is worked out anew when the page goes out of sight.
 */
export type Pause = (quiet: number) => number;

export interface PollOptions {
  /** `woken` says that the page has come into sight or the network has returned. It must not reject. */
  ask(woken: boolean): Promise<Heard | void>;
  pause: Pause;
  /** Whether a page that is out of sight goes on asking, or rests until it is seen again. */
  whileHidden: "ask" | "rest";
}

export interface Poll {
  /** Asks at once, or straight after the ask under way, whatever the pause. Resolves when that ask has ended. */
  poke(): Promise<void>;
  stop(): void;
}

export function growingPause(firstMs: number, lastMs: number, factor = 2): Pause {
  return (quiet) => Math.min(firstMs * factor ** quiet, lastMs);
}

/**
 * Asks after each pause, beginning with a pause, and never twice at once. It wakes early when the page comes into
 * sight or the network returns, though not before a `Retry-After` has run out.
 */
export function poll({ ask, pause, whileHidden }: PollOptions): Poll {
  const listening = new AbortController(), { signal } = listening;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let quiet = 0, endedAt = Date.now(), notBefore = 0, woken = false;
  let running: Promise<void> | undefined, queued: Promise<void> | undefined;

  function schedule(): void {
    clearTimeout(timer);
    if (signal.aborted || running || (whileHidden === "rest" && document.hidden)) return;
    const wait = Math.max(woken ? 0 : endedAt + pause(quiet), notBefore) - Date.now();
    if (wait <= 0 && woken) poke();
    else if (wait < Infinity) timer = setTimeout(poke, Math.max(0, wait));
  }

  async function run(): Promise<void> {
    const asking = ask(woken);
    woken = false;
    const { changed, retryAfterMs = 0 } = await asking ?? {};
    quiet = changed ? 0 : quiet + 1;
    endedAt = Date.now();
    notBefore = endedAt + retryAfterMs;
  }

  function poke(): Promise<void> {
    clearTimeout(timer);
    if (signal.aborted) return Promise.resolve();
    if (running) {
      return queued ??= running.then(() => {
        queued = undefined;
        // The end of the last ask may have begun the next already.
        return running ?? poke();
      });
    }
    return running = run().finally(() => {
      running = undefined;
      schedule();
    });
  }

  function wake(): void {
    woken = true;
    schedule();
  }

  document.addEventListener("visibilitychange", () => document.hidden ? schedule() : wake(), { signal });
  addEventListener("online", wake, { signal });
  schedule();
  return {
    poke,
    stop(): void {
      clearTimeout(timer);
      listening.abort();
    },
  };
}
