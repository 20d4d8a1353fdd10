/**
 * Finished games wait here until the server has them. Each has a storage key of its own, so two tabs never
 * overwrite one another's, and the server counts a game once however often it is sent.
 */
import { checkSignedOut } from "../player/signed-out.ts";
import { keys, load, remove, save } from "../site/storage.ts";

/** What became of one attempt: the server's answer, a refusal that is final, or a wait for the next attempt. */
export type Delivery<T> =
  | { state: "sent"; answer: T }
  | { state: "refused"; message: string }
  | { state: "waiting" };

export interface Letter {
  url: string;
  body: unknown;
}

const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 60_000;
/** Browsers refuse to send a body of 64 KiB or more in a request that outlives its page. */
const KEEPALIVE_LIMIT = 60_000;

/** This page's own letters, kept so that it hears the answer even when another tab delivers first. */
const watched = new Map<
  string,
  { letter: Letter; era: number; listener: (delivery: Delivery<never>) => void }
>();
let retryMs = FIRST_RETRY_MS;
let timer: ReturnType<typeof setTimeout> | undefined;
let flushing = Promise.resolve(0);

/** Names the time since the device's data was last cleared, which removes this mark with the rest. */
function currentEra(): number {
  const era = load<number>("era") ?? Math.random();
  save("era", era);
  return era;
}

/** Returns whether the letter has left the outbox. */
async function attempt(key: string): Promise<boolean> {
  const stored = load<Letter>(key), own = watched.get(key);
  if (own && !stored && own.era !== load("era")) {
    watched.delete(key);
    own.listener({ state: "refused", message: "It was deleted with the rest of this device's data." });
  }
  const letter = stored ?? watched.get(key)?.letter;
  if (!letter) return true;
  let delivery: Delivery<never> = { state: "waiting" };
  try {
    const body = JSON.stringify(letter.body);
    const response = await fetch(letter.url, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body,
      keepalive: body.length < KEEPALIVE_LIMIT,
      signal: AbortSignal.timeout(15_000),
    });
    // Only our own JSON ends the wait: a captive portal's page or a proxy's error must not lose a game.
    const answer = await response.json() as never;
    if (response.ok) delivery = { state: "sent", answer };
    else if ([400, 413, 422].includes(response.status)) {
      delivery = { state: "refused", message: (answer as { error: Error }).error.message };
    } else if (response.status === 429) {
      retryMs = Math.max(retryMs, 1000 * Number(response.headers.get("retry-after")));
    }
  } catch {
    // Offline, or the server is down: the letter waits.
  }
  checkSignedOut();
  watched.get(key)?.listener(delivery);
  if (delivery.state === "waiting") return false;
  watched.delete(key);
  remove(key);
  return true;
}

/** Sends what is waiting, oldest first, and tries again later if any of it fails. Resolves to how many left. */
export function flushOutbox(): Promise<number> {
  return flushing = flushing.then(async () => {
    clearTimeout(timer);
    const waiting = new Set([...keys("outbox:"), ...watched.keys()]);
    let delivered = 0;
    for (const key of waiting) if (await attempt(key)) delivered++;
    if (delivered === waiting.size) retryMs = FIRST_RETRY_MS;
    else {
      timer = setTimeout(flushOutbox, retryMs);
      retryMs = Math.min(2 * retryMs, LAST_RETRY_MS);
    }
    return delivered;
  });
}

/** Posts `body` as JSON, now or as soon as it can be. `id` names the game; `listener` hears of each attempt. */
export function send<T>(
  id: string,
  url: string,
  body: unknown,
  listener: (delivery: Delivery<T>) => void,
): void {
  const key = `outbox:${id}`;
  const letter = load<Letter>(key) ?? { url, body };
  save(key, letter);
  watched.set(key, { letter, era: currentEra(), listener });
  flushOutbox();
}

/** What has not been delivered yet, oldest first. */
export function waitingLetters(): Letter[] {
  return keys("outbox:").flatMap((key) => load<Letter>(key) ?? []);
}

/** Runs `work` once no letter is on its way, and sends none until it has ended. */
export function holdOutbox(work: () => Promise<void>): Promise<void> {
  const done = flushing.then(work);
  flushing = done.catch(() => {}).then(() => 0);
  return done;
}
