/** A game at this device: its state as signals, its bots, and what the players can do. Nothing here draws. */
import { batch, type Signal, signal } from "@preact/signals";
import { seededCells } from "../../engine/duel/board.ts";
import { isOver, play, type Position, replay, startPosition } from "../../engine/duel/game.ts";
import type { Setup } from "../../engine/duel/setup.ts";
import { type Delivery, outbox } from "../record/outbox.ts";
import type { WorkerClient } from "../site/worker-client.ts";
import { botMove } from "./bot-move.ts";
import type { Thinker } from "./duel.worker.ts";
import { savedGame, saveGame } from "./saved.ts";

/** Creating one touches no browser API, so the server draws the board from the same state. */
export class Session {
  /** The seats of the people at this device. */
  readonly people: readonly number[];
  readonly position: Signal<Position>;
  readonly assisted = signal(false);
  readonly reported = signal(false);
  /** What became of the report that this page sent. */
  readonly delivery = signal<Delivery<unknown> | undefined>(undefined);
  /** A bot is to move, and its worker has failed. */
  readonly stalled = signal(false);
  /** The last save failed, so the game will be lost with the page. */
  readonly unsaved = signal(false);

  constructor(
    readonly setup: Setup,
    private readonly thinker: WorkerClient<Thinker>,
  ) {
    this.people = [0, 1].filter((seat) => setup.seats[seat] === "human");
    this.position = signal(startPosition(seededCells(setup.seed)));
  }

  /** Takes up the saved game and wakes the bots. Call it once, in the browser. */
  start(): void {
    if (this.people.length < 2) this.thinker.start();
    if (!this.catchUp()) this.askBot();
    // Another tab may play on, and must not be overwritten from an older position.
    for (const event of ["storage", "pageshow"]) addEventListener(event, () => this.catchUp());
  }

  play(color: number): void {
    const next = play(this.position.value, color);
    this.show(next);
    if (isOver(next) && this.people.length === 1) this.report(this.people[0]);
    else this.save();
  }

  /** The number of moves before the last that a person made, or -1 if there is nothing to take back. */
  undoPoint(): number {
    const position = this.position.value;
    if (isOver(position)) return -1;
    return [...position.moves].findLastIndex((_, move) => this.people.includes(move % 2));
  }

  /** Goes back to the position after `count` moves. The player knows what came next, so that counts as help. */
  rewind(count: number): void {
    const { cells, moves } = this.position.value;
    batch(() => {
      this.assisted.value = true;
      this.reported.value = false;
      this.show(replay(cells, moves.slice(0, count)));
    });
    this.save();
  }

  /** Two people have finished the game, and neither has added it to the record. */
  isUnclaimed(): boolean {
    return this.people.length === 2 && isOver(this.position.value) && !this.reported.value;
  }

  /** Adds the finished game to this device's record, as played from `seat`. */
  report(seat: number): void {
    const { seed, seats, names } = this.setup, position = this.position.value, { moves } = position;
    const report = { seed, moves, seats, seat, names, assisted: this.assisted.value, playedAt: Date.now() };
    outbox().send(`duel/${seats.join("-")}/${seed}/${moves}`, "/api/duel/results", report, (delivery) => {
      if (this.position.value === position) this.delivery.value = delivery;
    });
    this.reported.value = true;
    this.save();
  }

  /** Has the bot whose turn it is, if any, make its move. */
  async askBot(): Promise<void> {
    const position = this.position.value, bot = this.setup.seats[position.turn];
    this.stalled.value = false;
    if (bot === "human" || isOver(position)) return;
    const color = await botMove(this.thinker, position, bot);
    this.catchUp();
    if (this.position.value !== position) return;
    if (color === undefined) this.stalled.value = true;
    else this.play(color);
  }

  /** Returns whether the saved game was at another position than the one in hand. */
  private catchUp(): boolean {
    const saved = savedGame(this.setup);
    if (!saved) return false;
    const differs = saved.moves !== this.position.value.moves;
    batch(() => {
      this.assisted.value = saved.assisted;
      this.reported.value = saved.reported;
      if (differs) this.show(saved.position);
    });
    return differs;
  }

  private show(position: Position): void {
    this.position.value = position;
    this.delivery.value = undefined;
    this.askBot();
  }

  private save(): void {
    const { setup, position, assisted, reported } = this;
    const game = { setup, moves: position.value.moves, assisted: assisted.value, reported: reported.value };
    this.unsaved.value = !saveGame(game);
  }
}
