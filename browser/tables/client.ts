/** A table as one page knows it, and what its player can do there. */
import { batch, computed, signal } from "@preact/signals";
import { isYourTurn, tablePath } from "../../engine/tables/turn.ts";
import type { TableView } from "../../engine/tables/view.ts";
import { type Heard, type Poll, poll } from "../site/poll.ts";
import { answerTo, type Later, type Outcome, type Refused, request } from "../site/request.ts";
import { setTableOption, tableOptions } from "./alerts.ts";
import { tableApi } from "./api.ts";
import { connect, type Connection } from "./connection.ts";
import { forgetTable, savedMove, saveMove, saveView, type WaitingMove } from "./saved.ts";

const RESEND_MS = 1500;
const NOTICE_MS = 5000;
const OVERTAKEN = "Your move was not played: the game had moved on.";

/** What a page needs of a game's rules to make a move. The move must be plain JSON, since it may wait in storage. */
export interface MoveRules<Move = unknown> {
  /** The game's text with a legal move added at its end. Every later text of that game must begin with this one. */
  withMove(game: string, move: Move): string;
  /** The move as the API takes it. */
  writeMove(move: Move, seat: number): unknown;
}

/** The requests that answer with the table. */
export type Action = "bots" | "stand-in" | "take-back" | "react";

export class TableClient {
  readonly view;
  readonly connection = signal<Connection>("live");
  /** Word of something that just happened or failed, or "". */
  readonly notice = signal("");
  /** When a bot may stand in for the person to play, by this device's clock. Null while no clock runs. */
  readonly standInAt = signal<number | null>(null);
  /** The player's move could not be sent at the first try. */
  readonly delayed = signal(false);
  readonly showsReactions = signal(true);
  readonly #rules: MoveRules;
  readonly #waiting = signal<WaitingMove | null>(null);
  /** Sends the waiting move until the table has it or has moved on without it. */
  #sending?: Poll;
  /** The version at which that move was last sent. */
  #sentAt?: number;
  #noticeTimer?: ReturnType<typeof setTimeout>;
  /** The requests under way. A double tap would otherwise be refused for what its first tap did. */
  readonly #posting = new Map<string, Promise<Outcome<unknown>>>();

  /** The game's text, with the player's own move in it from the moment that they make it. */
  readonly played = computed((): string => {
    const waiting = this.#waiting.value;
    return waiting ? this.#rules.withMove(waiting.game, waiting.move) : this.view.value.game;
  });

  /** `offline` says that `view` is an old one, from this device's storage. */
  constructor(rules: MoveRules, view: TableView, { notice = "", offline = false } = {}) {
    this.#rules = rules;
    this.view = signal(view);
    this.notice.value = notice;
    if (offline) this.connection.value = "reconnecting";
  }

  /** Also sends a move that an earlier page left waiting. Returns a function that disconnects. */
  connect(): () => void {
    const view = this.view.value;
    this.say(this.notice.value);
    batch(() => {
      this.showsReactions.value = tableOptions().reactions;
      this.#waiting.value = savedMove(view.id) ?? null;
      this.#accept(view);
    });
    this.#sending = poll({ ask: () => this.#send(), pause: () => this.#untilResend(), whileHidden: "ask" });
    const disconnect = connect(view, (view) => this.#accept(view), (state) => this.#onConnection(state));
    return () => {
      clearTimeout(this.#noticeTimer);
      this.#sending!.stop();
      disconnect();
    };
  }

  /** Shows `text` for a few seconds. */
  say(text: string): void {
    clearTimeout(this.#noticeTimer);
    this.notice.value = text;
    if (text) this.#noticeTimer = setTimeout(() => this.notice.value = "", NOTICE_MS);
  }

  showReactions(on: boolean): void {
    setTableOption("reactions", this.showsReactions.value = on);
  }

  #onConnection(state: Connection): void {
    if (state === "gone") {
      this.#sending?.stop();
      forgetTable(this.view.value.id);
    }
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
      if (view.game.startsWith(this.#rules.withMove(waiting.game, waiting.move))) return;
      // The player may not be looking, so this stays until they next do something.
      this.say("");
      this.notice.value = OVERTAKEN;
    });
  }

  #setWaiting(waiting: WaitingMove | null): void {
    this.#waiting.value = waiting;
    this.delayed.value = false;
    saveMove(this.view.value.id, waiting);
  }

  /** Resolves after the first try at sending it. */
  async move(move: unknown): Promise<void> {
    if (this.#waiting.value) return;
    this.say("");
    this.#setWaiting({ move, game: this.view.value.game });
    await this.#sending?.poke();
  }

  #untilResend(): number {
    if (!this.#waiting.value) return Infinity;
    return this.#sentAt === this.view.value.version ? RESEND_MS : 0;
  }

  /** The version makes a repeat harmless. */
  async #send(): Promise<Heard | void> {
    const waiting = this.#waiting.value, view = this.view.value;
    if (!waiting) return;
    const body = {
      version: this.#sentAt = view.version,
      move: this.#rules.writeMove(waiting.move, view.turn),
    };
    const outcome = await request<TableView>(tableApi(view, "moves"), body);
    if (outcome.state === "answered") return this.#accept(outcome.answer);
    if (this.#waiting.value !== waiting) return;
    if (outcome.state === "later") {
      this.delayed.value = true;
      return outcome;
    }
    // A change of seats raises the version too, and then the same move can simply go again.
    if (outcome.code === "stale_version") return this.#refresh();
    this.#setWaiting(null);
    await this.#report(outcome);
  }

  async #refresh(): Promise<void> {
    const view = await answerTo<TableView>(tableApi(this.view.value));
    if (view) this.#accept(view);
  }

  async #report({ code, message }: Refused | Later): Promise<void> {
    if (code === "no_table") return this.#onConnection("gone");
    this.say(message ?? "The server cannot be reached. Try again.");
    if (code === "not_seated") await this.#refresh();
  }

  /** The answer, or undefined after a failure, which `notice` then explains. */
  async #post<T>(action: string, body: object = {}): Promise<T | undefined> {
    this.say("");
    const key = JSON.stringify([action, body]);
    const posting = this.#posting.get(key) ?? request(tableApi(this.view.value, action), body);
    this.#posting.set(key, posting);
    const outcome = await posting;
    this.#posting.delete(key);
    if (outcome.state === "answered") return outcome.answer as T;
    await this.#report(outcome);
  }

  /** Resolves to whether it was done. */
  async act(action: Action, body?: object): Promise<boolean> {
    const view = await this.#post<TableView>(action, body);
    if (view) this.#accept(view);
    return view !== undefined;
  }

  async leave(): Promise<void> {
    const { kind, id } = this.view.value;
    if (!await this.#post("leave")) return;
    forgetTable(id);
    location.assign(`/${kind}`);
  }

  async rematch(): Promise<void> {
    const next = await this.#post<{ id: string }>("rematch");
    if (next) location.assign(tablePath({ kind: this.view.value.kind, id: next.id }));
  }
}
