/** A table as one page knows it, and what its player can do there. */
import { batch, computed, signal } from "@preact/signals";
import { isYourTurn, tablePath } from "../../engine/tables/turn.ts";
import type { TableView } from "../../engine/tables/view.ts";
import { say } from "../../words/say.ts";
import { type Delivery, outbox } from "../record/outbox.ts";
import { answerTo, type Later, type Outcome, type Refused, request } from "../site/request.ts";
import { setTableOption, tableOptions } from "./options.ts";
import { tableApi } from "./api.ts";
import { connect, type Connection } from "./connection.ts";
import { forgetMove, sendMove, type WaitingMove, waitingMove } from "./moves.ts";
import { forgetTable, saveView } from "./saved.ts";

const NOTICE_MS = 5000;

/** What a page needs of a game's rules to make a move. It is plain JSON, as the API takes it. */
export interface MoveRules<Move = unknown> {
  /** The game's text with a legal move added at its end. Every later text of that game must begin with this one. */
  withMove(game: string, move: Move): string;
}

/** The requests that answer with the table. */
export type Action = "bots" | "free" | "accept" | "stand-in" | "take-back" | "react";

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

  /** Also takes up a move that an earlier page left waiting. Returns a function that disconnects. */
  connect(): () => void {
    const view = this.view.value, waiting = waitingMove(view);
    this.announce(this.notice.value);
    batch(() => {
      this.showsReactions.value = tableOptions().reactions;
      this.#waiting.value = waiting ?? null;
      this.#accept(view);
    });
    if (this.#waiting.value) this.#send(this.#waiting.value);
    else if (waiting) outbox().flush();
    const disconnect = connect(view, (view) => this.#accept(view), (state) => this.#onConnection(state));
    return () => {
      clearTimeout(this.#noticeTimer);
      disconnect();
    };
  }

  /** Shows `text` for a few seconds. */
  announce(text: string): void {
    clearTimeout(this.#noticeTimer);
    this.notice.value = text;
    if (text) this.#noticeTimer = setTimeout(() => this.notice.value = "", NOTICE_MS);
  }

  showReactions(on: boolean): void {
    setTableOption("reactions", this.showsReactions.value = on);
  }

  #onConnection(state: Connection): void {
    if (state === "gone") forgetTable(this.view.value.id);
    if (state === "live" && this.connection.value === "reconnecting") {
      if (this.notice.value !== say.tables.overtaken) this.announce("");
      outbox().flush();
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
      this.announce("");
      this.notice.value = say.tables.overtaken;
    });
  }

  #setWaiting(waiting: WaitingMove | null): void {
    if (!waiting) forgetMove(this.view.value);
    this.#waiting.value = waiting;
    this.delayed.value = false;
  }

  /** Resolves after the first try at sending it. */
  async move(move: unknown): Promise<void> {
    if (this.#waiting.value) return;
    this.announce("");
    const waiting = { move, game: this.view.value.game };
    this.#setWaiting(waiting);
    await this.#send(waiting);
  }

  /** Resolves after the first try. The outbox goes on trying. */
  #send(waiting: WaitingMove): Promise<void> {
    return new Promise((tried) =>
      sendMove<TableView>(this.view.value, waiting, (delivery) => tried(this.#hear(waiting, delivery)))
    );
  }

  async #hear(waiting: WaitingMove, delivery: Delivery<TableView>): Promise<void> {
    if (delivery.state === "sent") return this.#accept(delivery.answer);
    if (this.#waiting.value !== waiting) return;
    if (delivery.state === "waiting") return void (this.delayed.value = true);
    // An earlier try, or another tab, may have played this very move: the table will tell.
    await this.#refresh();
    if (this.#waiting.value !== waiting) return;
    this.#setWaiting(null);
    this.announce(delivery.message);
  }

  async #refresh(): Promise<void> {
    const view = await answerTo<TableView>(tableApi(this.view.value));
    if (view) this.#accept(view);
  }

  async #report({ code, message }: Refused | Later): Promise<void> {
    if (code === "no_table") return this.#onConnection("gone");
    this.announce(message ?? say.tables.unreachable);
    if (code === "not_seated") await this.#refresh();
  }

  /** The answer, or undefined after a failure, which `notice` then explains. */
  async #post<T>(action: string, body: object = {}): Promise<T | undefined> {
    this.announce("");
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

  async leave(action: "leave" | "decline" = "leave"): Promise<void> {
    const { kind, id } = this.view.value;
    if (!await this.#post(action)) return;
    forgetTable(id);
    location.assign(`/${kind}`);
  }

  async rematch(): Promise<void> {
    const next = await this.#post<{ id: string }>("rematch");
    if (next) location.assign(tablePath({ kind: this.view.value.kind, id: next.id }));
  }
}
