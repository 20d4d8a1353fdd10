/** A table as one page knows it, and what its player can do there. */
import { batch, computed, signal } from "@preact/signals";
import type { Move } from "../../engine/azool/moves.ts";
import { packTranscript, unpackTranscript } from "../../engine/azool/packed.ts";
import { toWrittenMove, type Transcript } from "../../engine/azool/transcript.ts";
import { isYourTurn } from "../../engine/tables/turn.ts";
import type { TableView } from "../../engine/tables/view.ts";
import { Refusal, request, tableApi } from "./api.ts";
import { connect, type Connection } from "./connection.ts";
import { forgetTable, savedMove, saveMove, saveView, type WaitingMove } from "./saved.ts";

const RESEND_MS = 1500;
const NOTICE_MS = 5000;
const OVERTAKEN = "Your move was not played: the game had moved on.";

/** The requests that answer with the table. */
export type Action = "bots" | "stand-in" | "take-back" | "react";

function withMove({ game, move }: WaitingMove): Transcript {
  const record = unpackTranscript(game), round = record.rounds.at(-1)!;
  const moves = [...round.moves, toWrittenMove(move, (round.first + round.moves.length) % record.players)];
  return { ...record, rounds: record.rounds.with(-1, { ...round, moves }) };
}

export class TableClient {
  readonly view;
  readonly connection = signal<Connection>("live");
  /** Word of something that just happened or failed, or "". */
  readonly notice = signal("");
  /** When a bot may stand in for the person to play, by this device's clock. Null while no clock runs. */
  readonly standInAt = signal<number | null>(null);
  /** The player's move could not be sent at the first try. */
  readonly delayed = signal(false);
  readonly #waiting = signal<WaitingMove | null>(null);
  readonly #game = computed(() => this.view.value.game);
  #noticeTimer: ReturnType<typeof setTimeout> | undefined;
  #disconnected = false;
  /** The requests under way. A double tap would otherwise be refused for what its first tap did. */
  readonly #posting = new Map<string, Promise<unknown>>();

  /** The game, with the player's own move in it from the moment that they make it. */
  readonly record = computed((): Transcript => {
    const waiting = this.#waiting.value;
    return waiting ? withMove(waiting) : unpackTranscript(this.#game.value);
  });

  /** `offline` says that `view` is an old one, from this device's storage. */
  constructor(view: TableView, { notice = "", offline = false } = {}) {
    this.view = signal(view);
    this.notice.value = notice;
    if (offline) this.connection.value = "reconnecting";
  }

  get id(): string {
    return this.view.peek().id;
  }

  /** Also sends a move that an earlier page left waiting. Returns a function that disconnects. */
  connect(): () => void {
    this.say(this.notice.value);
    const waiting = savedMove(this.id);
    batch(() => {
      this.#waiting.value = waiting ?? null;
      this.#accept(this.view.value);
    });
    if (waiting) this.#send(waiting);
    const disconnect = connect(this.id, (view) => this.#accept(view), (state) => this.#onConnection(state));
    return () => {
      this.#disconnected = true;
      clearTimeout(this.#noticeTimer);
      disconnect();
    };
  }

  /** Shows `text` for a few seconds. */
  say(text: string): void {
    clearTimeout(this.#noticeTimer);
    this.notice.value = text;
    if (text) this.#noticeTimer = setTimeout(() => this.notice.value = "", NOTICE_MS);
  }

  #onConnection(state: Connection): void {
    if (state === "gone") forgetTable(this.id);
    if (state === "live" && this.connection.value === "reconnecting" && this.notice.value !== OVERTAKEN) {
      this.say("");
    }
    this.connection.value = state;
  }

  #accept(view: TableView): void {
    // An answer and an event can overtake each other.
    if (view.revision < this.view.value.revision) return;
    saveView(view);
    batch(() => {
      this.view.value = view;
      this.standInAt.value = view.standInWait === null ? null : Date.now() + view.standInWait;
      const waiting = this.#waiting.value;
      if (!waiting || (view.game === waiting.game && isYourTurn(view))) return;
      this.#setWaiting(null);
      if (view.game.startsWith(packTranscript(withMove(waiting)))) return;
      // The player may not be looking, so this stays until they next do something.
      this.say("");
      this.notice.value = OVERTAKEN;
    });
  }

  #setWaiting(waiting: WaitingMove | null): void {
    this.#waiting.value = waiting;
    this.delayed.value = false;
    saveMove(this.id, waiting);
  }

  async move(move: Move): Promise<void> {
    if (this.#waiting.value) return;
    const waiting = { move, game: this.view.value.game };
    this.say("");
    this.#setWaiting(waiting);
    await this.#send(waiting);
  }

  /** Sends a move until the table has it or has moved on without it. The version makes repeats harmless. */
  async #send(waiting: WaitingMove): Promise<void> {
    const stillWaits = (): boolean =>
      this.#waiting.value === waiting && this.connection.value !== "gone" && !this.#disconnected;
    while (stillWaits()) {
      const { version, turn } = this.view.value;
      try {
        this.#accept(
          await request(tableApi(this.id, "moves"), { version, move: toWrittenMove(waiting.move, turn) }),
        );
      } catch (error) {
        if (!stillWaits()) return;
        if (!(error instanceof Refusal) || error.status >= 500 || error.status === 429) {
          this.delayed.value = true;
        } else if (error.code === "stale_version") {
          // A change of seats raises the version too, and then the same move can simply go again.
          await this.#refresh();
        } else {
          this.#setWaiting(null);
          await this.#report(error);
        }
      }
      if (stillWaits() && this.view.value.version === version) {
        await new Promise((resolve) => setTimeout(resolve, RESEND_MS));
      }
    }
  }

  #refresh(): Promise<void> {
    return request<TableView>(tableApi(this.id)).then((view) => this.#accept(view), () => {});
  }

  async #report(error: unknown): Promise<void> {
    if (!(error instanceof Refusal)) return this.say("The server cannot be reached. Try again.");
    if (error.code === "no_table") return this.#onConnection("gone");
    this.say(error.message);
    if (error.code === "not_seated") await this.#refresh();
  }

  /** The answer, or undefined after a failure, which `notice` then explains. */
  async #post<T>(action: string, body: object = {}): Promise<T | undefined> {
    this.say("");
    const key = JSON.stringify([action, body]);
    const answer = this.#posting.get(key) ?? request(tableApi(this.id, action), body);
    this.#posting.set(key, answer);
    try {
      return await answer as T;
    } catch (error) {
      await this.#report(error);
    } finally {
      this.#posting.delete(key);
    }
  }

  /** Resolves to whether it was done. */
  async act(action: Action, body?: object): Promise<boolean> {
    const view = await this.#post<TableView>(action, body);
    if (view) this.#accept(view);
    return view !== undefined;
  }

  async leave(): Promise<void> {
    if (!await this.#post("leave")) return;
    forgetTable(this.id);
    location.assign("/azool");
  }

  async rematch(): Promise<void> {
    const table = await this.#post<{ id: string }>("rematch");
    if (table) location.assign(`/azool/tables/${table.id}`);
  }
}
