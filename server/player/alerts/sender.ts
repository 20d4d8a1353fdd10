/** Posts alerts to push services. One that fails is logged and not tried again, so sending never rejects. */
import type { Db } from "../../../store/db.ts";
import {
  forget,
  keepPushKeys,
  type PushKeys,
  readSubscribers,
  type Subscriber,
} from "../../../store/player/alerts.ts";
import { inLanguage, isLanguage } from "../../site/language.ts";
import { mayPostTo } from "./origins.ts";
import { drawKeys, type Message, requestFor } from "./web-push.ts";

const PATIENCE_MS = 10_000;
const GONE = [404, 410];

/** An endpoint's path is a secret, and the error of a failed request quotes it. */
function logFailure(cause: unknown): void {
  const text = String(cause).replace(/(https?:\/\/[^/\s]+)[^\s)]*/g, "$1").replace(/\s+/g, " ");
  console.error(`${new Date().toISOString()} An alert was not sent: ${text}`);
}

export class AlertSender {
  #keys: PushKeys | undefined;

  /** `origins` are the push services that are allowed besides the browsers' own. */
  constructor(private readonly db: Db, readonly origins: readonly string[]) {}

  /** The keys by which push services know this site. */
  async keys(): Promise<PushKeys> {
    return this.#keys ??= await keepPushKeys(this.db, await drawKeys());
  }

  async toPlayer(player: string, write: () => Message): Promise<void> {
    const subscribers = await readSubscribers(this.db, player).catch(logFailure) ?? [];
    await Promise.all(subscribers.map((subscriber) => this.toDevice(subscriber, write)));
  }

  /** `write` is called in the language that the device subscribed in. */
  toDevice(subscriber: Subscriber, write: () => Message): Promise<void> {
    return this.#post(subscriber, write).catch(logFailure);
  }

  async #post(subscriber: Subscriber, write: () => Message): Promise<void> {
    const { subscription } = subscriber;
    // The setting may have changed since the device subscribed.
    if (!mayPostTo(subscription.endpoint, this.origins)) return;
    const message = inLanguage(isLanguage(subscription.language) ? subscription.language! : "en", write);
    const request = await requestFor(subscription, message, await this.keys());
    const { ok, status, body } = await fetch(request, { signal: AbortSignal.timeout(PATIENCE_MS) });
    await body?.cancel();
    if (GONE.includes(status)) await forget(this.db, subscriber);
    else if (!ok) logFailure(`${request.url} answered ${status}.`);
  }
}
