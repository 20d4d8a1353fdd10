/** A table as one page knows it, and what its player can do there. */
import { computed, signal } from "@preact/signals";
import type { Move } from "../../engine/azool/moves.ts";
import { unpackRecord } from "../../engine/azool/packed.ts";
import { type GameRecord, toRecordMove } from "../../engine/azool/record.ts";
import { isYourTurn } from "../../engine/azool/table/turn.ts";
import type { TableView } from "../../engine/azool/table/view.ts";
import { Refusal, request, tableApi } from "./api.ts";
import { connect, type Connection } from "./connection.ts";

const RESEND_MS = 1500;

export class TableClient {
  readonly view;
  readonly connection = signal<Connection>("live");
  /** Why the player's last action failed, or "". */
  readonly problem = signal("");
  /** When a bot may stand in for the person to play, by this device's clock. */
  readonly standInAt = signal<number | null>(null);
  /** A move that the server has not confirmed, and the game that it was made in. */
  readonly #unconfirmed = signal<{ move: Move; game: string } | null>(null);
  /** Whether that move is shown ahead of the server. */
  readonly sending = computed(() => this.#unconfirmed.value?.game === this.view.value.game);
  readonly #game = computed(() => this.view.value.game);

  /** The game, with the player's own move in it from the moment that they make it. */
  readonly record = computed((): GameRecord => {
    const record = unpackRecord(this.#game.value);
    if (!this.sending.value) return record;
    const round = record.rounds.at(-1)!;
    const moves = [...round.moves, toRecordMove(this.#unconfirmed.peek()!.move, this.view.peek().turn)];
    return { ...record, rounds: record.rounds.with(-1, { ...round, moves }) };
  });

  constructor(view: TableView, problem: string) {
    this.view = signal(view);
    this.problem.value = problem;
  }

  /** Returns a function that disconnects. */
  connect(): () => void {
    return connect(
      this.view.value.id,
      (view) => this.#accept(view),
      (state) => this.connection.value = state,
    );
  }

  #accept(view: TableView): void {
    // An answer and an event can overtake each other.
    if (view.version < this.view.value.version) return;
    if (view.game !== this.view.value.game) this.problem.value = "";
    this.view.value = view;
    this.standInAt.value = view.standInWait === null ? null : Date.now() + view.standInWait;
  }

  /** Sends a move until the table has it or has moved on without it. The version makes repeats harmless. */
  async move(move: Move): Promise<void> {
    if (this.sending.value) return;
    const { id, game, turn } = this.view.value;
    const sent = this.#unconfirmed.value = { move, game };
    this.problem.value = "";
    while (this.sending.value && isYourTurn(this.view.value) && this.connection.value !== "gone") {
      const body = { version: this.view.value.version, move: toRecordMove(move, turn) };
      try {
        this.#accept(await request(tableApi(id, "moves"), body));
        break;
      } catch (error) {
        // A change of seats raises the version too, and then the same move can simply go again.
        if (error instanceof Refusal && error.code === "stale_version") await this.#refresh();
        else if (error instanceof Refusal && error.status < 500 && error.status !== 429) {
          this.problem.value = error.message;
          break;
        } else if (this.sending.value) {
          this.problem.value = "Your move has not gone through yet. Trying again…";
        }
        if (this.view.value.version === body.version) {
          await new Promise((resolve) => setTimeout(resolve, RESEND_MS));
        }
      }
      if (this.#unconfirmed.value !== sent) return;
    }
    if (this.#unconfirmed.value === sent) this.#unconfirmed.value = null;
  }

  #refresh(): Promise<void> {
    return request<TableView>(tableApi(this.view.value.id)).then((view) => this.#accept(view), () => {});
  }

  /** The answer, or undefined after a failure, which `problem` then explains. */
  async #post<T>(action: string, body: object): Promise<T | undefined> {
    this.problem.value = "";
    try {
      return await request<T>(tableApi(this.view.value.id, action), body);
    } catch (error) {
      this.problem.value = error instanceof Refusal
        ? error.message
        : "The server cannot be reached. Try again.";
    }
  }

  async act(action: "bots" | "stand-in" | "take-back", body: object = {}): Promise<void> {
    const view = await this.#post<TableView>(action, body);
    if (view) this.#accept(view);
  }

  async leave(): Promise<void> {
    if (await this.#post("leave", {})) location.assign("/azool");
  }

  async rematch(): Promise<void> {
    const table = await this.#post<{ id: string }>("rematch", {});
    if (table) location.assign(`/azool/tables/${table.id}`);
  }
}
