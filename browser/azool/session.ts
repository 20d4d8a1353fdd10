/** A game at this device: its state as signals, its bots, and what the players can do. Nothing here draws. */
import { batch, type Signal, signal } from "@preact/signals";
import { type Dealer, seededDealer } from "../../engine/azool/deal.ts";
import {
  dealIfDue,
  type Game,
  loadGame,
  newGame,
  playMove,
  transcriptUpTo,
} from "../../engine/azool/game.ts";
import type { Move } from "../../engine/azool/moves.ts";
import { moveCount, type Transcript } from "../../engine/azool/transcript.ts";
import type { Comparison } from "../../engine/azool/review/comparison.ts";
import { reviewLink } from "../../engine/azool/review/link.ts";
import { seatNames, type Setup } from "../../engine/azool/setup.ts";
import { InputError } from "../../engine/errors.ts";
import { type Delivery, outbox } from "../record/outbox.ts";
import type { BotsClient } from "./bots-client.ts";
import { letterId } from "./letters.ts";
import {
  type Claim,
  type Deals,
  dealsOf,
  followsSeed,
  savedGame,
  saveGame,
  withWrittenDeal,
} from "./saved.ts";
import { sayError } from "../../words/error.ts";
import { say } from "../../words/say.ts";

function receiptFor(delivery: Delivery<unknown>, help: { assisted: boolean; loaded: boolean }): string {
  if (delivery.state === "refused") return delivery.message;
  if (delivery.state === "waiting") {
    return say.azoolPlay.recordedLater;
  }
  if (help.loaded) {
    return say.azoolPlay.recordedLoaded;
  }
  return help.assisted ? say.azoolPlay.recordedAssisted : say.azoolPlay.recorded;
}

export interface Hint {
  /** Counts the requests, so that asking again can be told from a late answer. */
  readonly asked: number;
  /** Missing while the bot thinks. */
  readonly move?: Move;
  /** With the next best move, if that is worse. */
  readonly comparison?: Comparison;
}

/** Creating one touches no browser API, so the server draws the opening deal from the same state. */
export class Session {
  /** The address's, with the saved game's names for the seats that the address leaves unnamed. */
  readonly setup: Signal<Setup>;
  /** The seats of the people at this device. */
  readonly people: readonly number[];
  readonly game: Signal<Game>;
  /** How many moves were already there when the game was last resumed or taken back. */
  readonly seenMoves = signal(0);
  readonly hint = signal<Hint | undefined>(undefined);
  /** Words for the status line, until the next move. */
  readonly notice = signal<string | undefined>(undefined);
  /** What became of the finished game's report. */
  readonly receipt = signal<string | undefined>(undefined);
  /** A bot is to move, and its worker has failed. */
  readonly stalled = signal(false);
  /** The last save failed, so the game will be lost with the page. */
  readonly unsaved = signal(false);
  readonly claim = signal<Claim | undefined>(undefined);
  /** These two are as in a saved game's `Notes`. */
  readonly assisted = signal(false);
  readonly practice = signal(false);

  private readonly dealer: Dealer;
  /** Only a game that was loaded from a transcript has them. */
  private writtenDeals?: Deals;
  /** A bot's move waits here until the move before it has been seen. */
  private botMove?: Move;
  private shown?: Game;
  private hintsAsked = 0;
  /** The game as it was before the undos that can still be redone. */
  private readonly ahead = signal<Transcript | undefined>(undefined);

  constructor(setup: Setup, private readonly bots: BotsClient) {
    this.setup = signal(setup);
    this.people = [...setup.seats.keys()].filter((seat) => setup.seats[seat] === "human");
    this.dealer = seededDealer(setup.seed);
    this.game = signal(newGame(setup.seats.length, this.dealer, this.names));
  }

  private get names(): string[] {
    return seatNames(this.setup.value.seats, this.setup.value.names);
  }

  /** Whether the game came from a transcript, and was not dealt by the seed in its address. */
  isLoaded(): boolean {
    return this.writtenDeals !== undefined;
  }

  /** The seat of the one person here. A game that was already finished when it was loaded may be anyone's. */
  you(): number | undefined {
    const endedElsewhere = this.isLoaded() && this.game.value.state.phase === "over" &&
      this.claim.value === undefined;
    return this.people.length === 1 && !endedElsewhere ? this.people[0] : undefined;
  }

  /** The first moves of a loaded game may be anyone's, so its review takes none of them for the player's own. */
  reviewPath(move?: number): string {
    const transcript = this.game.value.record, seat = this.you();
    return reviewLink({ transcript, move, ...this.isLoaded() ? { side: seat } : { you: seat } });
  }

  /** Takes up the saved game and wakes the bots. Call it once, in the browser. */
  start(notice?: string): void {
    this.bots.start();
    if (!this.resume()) this.askBot();
    this.notice.value = notice;
    // Another tab may have played on meanwhile, and must not be overwritten from an older position.
    document.addEventListener("visibilitychange", () => document.hidden || this.resume());
    addEventListener("focus", () => this.resume());
  }

  play(move: Move): void {
    let game: Game;
    try {
      game = withWrittenDeal(playMove(this.game.value, move, this.dealer).game, this.writtenDeals);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.notice.value = sayError(error, say.gameErrors.azoolMoves);
      return;
    }
    this.ahead.value = undefined;
    this.change(game);
    if (game.state.phase !== "over") this.save();
    else if (this.practice.value) {
      this.claimFor("nobody");
      this.receipt.value = say.azoolPlay.notRecorded;
    } else this.claimFor(this.people.length > 1 ? "open" : this.people[0] ?? "nobody");
  }

  /** Settles whose stats the finished game goes into. */
  claimFor(claim: Claim): void {
    this.claim.value = claim;
    // Reported first: a game saved as claimed is never reported again.
    if (typeof claim === "number") this.report(claim);
    this.save();
  }

  /** The number of moves before the last that a person made; -1 if there is nothing to take back. */
  undoPoint(): number {
    const { record: transcript, state } = this.game.value;
    if (state.phase === "over") return -1;
    return transcript.rounds.flatMap(({ moves }) => moves).findLastIndex(({ seat }) =>
      this.people.includes(seat)
    );
  }

  undo(): void {
    this.ahead.value ??= this.game.value.record;
    this.goTo(transcriptUpTo(this.ahead.value, this.undoPoint()), say.azoolPlay.undone);
  }

  canRedo(): boolean {
    return this.ahead.value !== undefined;
  }

  /** Makes the move that was last taken back, and the bots' replies, again. */
  redo(): void {
    const ahead = this.ahead.value, made = moveCount(this.game.value.record);
    if (!ahead) return;
    const next = ahead.rounds.flatMap(({ moves }) => moves)
      .findIndex(({ seat }, move) => move > made && this.people.includes(seat));
    if (next < 0) this.ahead.value = undefined;
    this.goTo(next < 0 ? ahead : transcriptUpTo(ahead, next), say.azoolPlay.redone);
  }

  /** The finished game gives way to the new one, so it must first be settled whose it is. */
  canRestart(): boolean {
    return !this.isLoaded() && this.claim.value !== "open";
  }

  restart(): void {
    this.goTo(transcriptUpTo(this.game.value.record, 0));
  }

  /** The player has had help with this game. */
  noteHelp(): void {
    this.assisted.value = true;
    this.save();
  }

  async askHint(): Promise<void> {
    const game = this.game.value, known = this.hint.value;
    this.hint.value = { ...known, asked: ++this.hintsAsked };
    if (known) return;
    this.notice.value = say.azoolPlay.seeking;
    const { state } = game, analysis = await this.bots.analyze({ state }).catch(() => undefined);
    const move = analysis?.choices[0].move;
    if (this.game.value !== game) return;
    if (move) this.noteHelp();
    batch(() => {
      this.hint.value = move && { asked: this.hintsAsked, move, comparison: analysis.comparison };
      this.notice.value = move ? undefined : say.azoolPlay.noHint;
    });
  }

  /** Has the bot whose turn it is, if any, choose its move. */
  async askBot(): Promise<void> {
    const game = this.game.value, bot = this.setup.value.seats[game.state.turn];
    this.stalled.value = false;
    if (game.state.phase !== "draft" || bot === "human") return;
    const move = await this.bots.ask({ state: game.state, bot }).catch(() => undefined);
    if (this.game.value !== game) return;
    this.stalled.value = !move;
    this.botMove = move;
    if (this.shown === game) this.noteShown(game);
  }

  /** The board view has caught up with `game`. */
  noteShown(game: Game): void {
    this.shown = game;
    if (this.botMove && game === this.game.value) this.play(this.botMove);
  }

  /** Returns whether the saved game differed from the one in hand. */
  private resume(): boolean {
    const saved = savedGame(this.setup.value);
    if (!saved) return false;
    const { game: { record: transcript, state } } = saved, setup = this.setup.value;
    this.setup.value = { ...setup, names: saved.setup.names.map((name, seat) => setup.names[seat] || name) };
    this.assisted.value = saved.assisted ?? false;
    this.practice.value = saved.practice ?? false;
    this.ahead.value = saved.ahead;
    if (!followsSeed(transcript, setup.seed)) this.writtenDeals = saved.deals ?? dealsOf(transcript);
    const differs = JSON.stringify(state) !== JSON.stringify(this.game.value.state);
    if (differs) this.jump(transcript);
    this.claim.value = saved.claim;
    return differs;
  }

  /** Whoever goes back knows what is to come, which is help. */
  private goTo(transcript: Transcript, notice?: string): void {
    this.jump(transcript);
    this.notice.value = notice;
    this.noteHelp();
  }

  private jump(transcript: Transcript): void {
    batch(() => {
      this.seenMoves.value = moveCount(transcript);
      this.change(dealIfDue(loadGame({ ...transcript, names: this.names }), this.dealer));
    });
  }

  private change(game: Game): void {
    this.botMove = undefined;
    batch(() => {
      this.game.value = game;
      this.hint.value =
        this.notice.value =
        this.receipt.value =
        this.claim.value =
          undefined;
    });
    this.askBot();
  }

  private save(): void {
    this.unsaved.value = !saveGame(this.setup.value, this.game.value.record, {
      deals: this.writtenDeals,
      claim: this.claim.value,
      practice: this.practice.value,
      assisted: this.assisted.value,
      ahead: this.ahead.value,
    });
  }

  private report(seat: number): void {
    const { record: transcript } = this.game.value, { seats } = this.setup.value, playedAt = Date.now();
    const help = { assisted: this.assisted.value, loaded: this.isLoaded() };
    outbox().send(
      letterId(transcript, "result"),
      "/api/azool/results",
      { record: transcript, seats, seat, playedAt, ...help },
      (delivery: Delivery<unknown>) => {
        if (this.game.value.record !== transcript) return;
        this.receipt.value = receiptFor(delivery, help);
      },
    );
  }
}
