/** A file of any size, made while it is sent. A client that is slow or greedy holds up only itself. */
import type { RequestState } from "./state.ts";

export interface Deadlines {
  /** How long the client may go without reading. */
  stallMs: number;
  wholeMs: number;
}

const DEADLINES: Deadlines = { stallMs: 20_000, wholeMs: 10 * 60_000 };

/** Throws a 429 if the caller has too many downloads under way. One that misses a deadline is broken off. */
export function downloadBody(
  { share }: Pick<RequestState, "share">,
  text: AsyncIterator<string>,
  { stallMs, wholeMs } = DEADLINES,
): ReadableStream<Uint8Array> {
  const release = share.hold("download");
  const deadline = performance.now() + wholeMs;
  let timer: ReturnType<typeof setTimeout>;
  let open = true, pauseMs = 0;

  function end(): void {
    open = false;
    clearTimeout(timer);
    release();
  }

  function awaitReader(controller: ReadableStreamDefaultController): void {
    timer = setTimeout(() => {
      end();
      controller.error(new Error("A download was not read in time."));
    }, Math.max(0, Math.min(stallMs, deadline - performance.now())));
  }

  return new ReadableStream<Uint8Array>({
    start: awaitReader,
    async pull(controller): Promise<void> {
      if (performance.now() > deadline) return;
      clearTimeout(timer);
      // The pause also lets other requests in between two parts.
      await new Promise((resolve) => timer = setTimeout(resolve, pauseMs));
      const { done, value } = await text.next().catch((error) => {
        end();
        throw error;
      });
      if (!open) return;
      if (done) {
        end();
        return controller.close();
      }
      const bytes = new TextEncoder().encode(value);
      pauseMs = share.sent(bytes.length);
      awaitReader(controller);
      controller.enqueue(bytes);
    },
    cancel: end,
  }, { highWaterMark: 0 });
}
