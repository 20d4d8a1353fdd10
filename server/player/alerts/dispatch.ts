/** The alerts that one request gives rise to. */
import type { Call } from "../../../store/db.ts";
import { idsOf, type Player } from "../../../store/player/players.ts";
import { messageOf } from "./messages.ts";
import type { AlertSender } from "./sender.ts";

/** Deno Deploy may stop an instance once it has answered, so an answer waits for its alerts, though not for long. */
export const WAIT_MS = 800;

export class Dispatch {
  readonly #sending: Promise<void>[] = [];
  #answered = false;

  constructor(readonly sender: AlertSender, private readonly caller: () => Promise<Player>) {}

  /** Starts the alerts of a commit. Only one commit makes each change, so each is sent once, by one instance. */
  tell(calls: readonly Call[]): void {
    const sending = calls.map((call) => this.#send(call));
    if (!this.#answered) this.#sending.push(...sending);
  }

  async #send(call: Call): Promise<void> {
    // The answer tells the caller. But a stream's bots play on long after it.
    const caller = !this.#answered && await this.caller().catch(() => undefined);
    if (caller && idsOf(caller).includes(call.player)) return;
    await this.sender.toPlayer(call.player, () => messageOf(call));
  }

  /** Call it when the answer is ready. What is still on its way afterward goes on by itself. */
  async finish(): Promise<void> {
    this.#answered = true;
    if (this.#sending.length === 0) return;
    const late = Promise.withResolvers<void>(), timer = setTimeout(late.resolve, WAIT_MS);
    await Promise.race([Promise.allSettled(this.#sending), late.promise]);
    clearTimeout(timer);
  }
}
