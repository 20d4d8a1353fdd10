/**
 * Finished games wait here until the server has them. Each has a storage key of its own, so two tabs never
 * overwrite one another's, and the server counts a game once however often it is sent.
 */
import { signal } from "@preact/signals";
import { say } from "../../words/say.ts";
import { onePerPage } from "../site/page.ts";
import { growingPause, type Heard, poll } from "../site/poll.ts";
import { type Outcome, request } from "../site/request.ts";
import { isLasting, keys, load, remove, save, STORAGE_PREFIX } from "../site/storage.ts";

/** What became of one attempt: the server's answer, a refusal that is final, or a wait for the next attempt. */
export type Delivery<T> =
  | { state: "sent"; answer: T }
  | { state: "refused"; message: string }
  | { state: "waiting" };

export interface Letter {
  url: string;
  body: unknown;
}

const PREFIX = "outbox:";
/** The refusals that are about the game itself. Any other, such as a proxy's 403, must not lose it. */
const BAD_GAME = [400, 413, 422];
const retryPause = growingPause(1000, 60_000);

function deliveryOf<T>(outcome: Outcome<T>): Delivery<T> {
  if (outcome.state === "answered") return { state: "sent", answer: outcome.answer };
  return outcome.state === "refused" && BAD_GAME.includes(outcome.status) ? outcome : { state: "waiting" };
}

/** Names the time since the device's data was last cleared, which removes this mark with the rest. */
function currentEra(): number {
  const era = load<number>("era") ?? Math.random();
  save("era", era);
  return era;
}

/** What has not been delivered yet, oldest first. */
export function waitingLetters(): Letter[] {
  return keys(PREFIX).flatMap((key) => load<Letter>(key) ?? []);
}

/** The letters that are finished games. */
export function waitingGames(): Letter[] {
  return waitingLetters().filter(({ url }) => url.endsWith("/results"));
}

class Outbox {
  /** `waitingLetters()`, read again after each attempt, and when another tab adds or delivers one. */
  readonly waiting = signal(waitingLetters());
  /** This page's own letters, kept so that it hears the answer even when another tab delivers first. */
  private readonly own = new Map<
    string,
    { letter: Letter; era: number; listener(delivery: Delivery<never>): void }
  >();
  private delivered = 0;
  /** The round of attempts or the hold that came last. Each waits for the one before. */
  private latest: Promise<unknown> = Promise.resolve();
  private readonly rounds = poll({
    ask: () => this.hold(() => this.attemptAll()),
    pause: (failures) => failures ? retryPause(failures) : Infinity,
    whileHidden: "ask",
  });

  constructor() {
    addEventListener("storage", ({ key }) => {
      if (key?.startsWith(STORAGE_PREFIX + PREFIX)) this.waiting.value = waitingLetters();
    });
  }

  /**
   * Posts `body` as JSON, now or as soon as it can be. `id` names the letter, and `listener` hears of each attempt.
   * Letters whose IDs agree up to a `?` arrive in order, so that help on a board never overtakes an earlier win there.
   * Returns whether the letter will outlast the page.
   */
  send<T>(id: string, url: string, body: unknown, listener: (delivery: Delivery<T>) => void): boolean {
    const key = PREFIX + id, stored = load<Letter>(key), letter = stored ?? { url, body };
    const kept = stored ? isLasting(key) : save(key, letter);
    this.own.set(key, { letter, era: currentEra(), listener });
    this.rounds.poke();
    return kept;
  }

  /** Sends what is waiting, and tries again later if any of it fails. Resolves to how many letters left. */
  async flush(): Promise<number> {
    const before = this.delivered;
    await this.rounds.poke();
    return this.delivered - before;
  }

  /** Runs `work` once no letter is on its way, and sends none until it has ended. */
  hold<T>(work: () => Promise<T>): Promise<T> {
    return this.latest = this.latest.then(work, work);
  }

  private async attemptAll(): Promise<Heard> {
    const heldUp = new Set<string>();
    let retryAfterMs = 0;
    for (const key of new Set([...keys(PREFIX), ...this.own.keys()])) {
      const letter = this.letterAt(key);
      if (!letter) continue;
      const [subject] = key.split("?");
      const outcome: Outcome<never> = heldUp.has(subject)
        ? { state: "later", retryAfterMs: 0 }
        : await request(letter.url, letter.body, { outlivesPage: true });
      const delivery = deliveryOf(outcome);
      this.own.get(key)?.listener(delivery);
      if (outcome.state === "later") retryAfterMs ||= outcome.retryAfterMs;
      if (delivery.state === "waiting") heldUp.add(subject);
      else {
        this.own.delete(key);
        remove(key);
        this.delivered++;
      }
      this.waiting.value = waitingLetters();
    }
    return { changed: heldUp.size === 0, retryAfterMs };
  }

  /** A letter that has left storage was either delivered by another tab, or deleted with the device's data. */
  private letterAt(key: string): Letter | undefined {
    const stored = load<Letter>(key), own = this.own.get(key);
    if (stored || !own) return stored;
    if (own.era === load("era")) return own.letter;
    this.own.delete(key);
    own.listener({ state: "refused", message: say.stats.discarded });
  }
}

export const outbox = onePerPage(() => new Outbox());
