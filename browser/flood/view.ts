/** What is on show: the open panel, the position on the board, and what is said of it. None of it is saved. */
import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Position } from "../../engine/flood/game.ts";
import type { HintReason } from "../../engine/flood/hint.ts";
import { type BoardLink, challengeQuery } from "../../engine/flood/link.ts";
import type { Game } from "./game.ts";

export type PanelName = "more" | "hint" | "share" | "table" | "solution" | "review" | "replay";

/** What the review lays over the board, and what picking a color means meanwhile. */
interface Overlay {
  layer: object;
  pick?(color: number): void;
}

/** The colors that have a button and a key, in order. An imported board may skip some, as colors 1 to 6 skip 0. */
export function offeredColors({ kind, board }: BoardLink): number[] {
  return [...Array(board.colors).keys()].filter((color) =>
    kind !== "board" || board.cells.includes(`${color}`)
  );
}

export class View {
  readonly panel: Signal<PanelName | undefined>;
  /** The link's game, while the replay or the review has it. */
  readonly replay: Signal<string | undefined>;
  /** The moves on show while a replay, the solution or the review has the board. */
  readonly watched: Signal<string | undefined>;
  readonly overlay = signal<Overlay | undefined>(undefined);
  /** The color that the page points at: as a hint, with its reason, or else as a first visit's lesson. */
  readonly pointer = signal<{ color: number; hint?: HintReason } | undefined>(undefined);
  /** The color under the mouse or the keyboard's focus. */
  readonly preview = signal<number | undefined>(undefined);
  /** Words for the status line in place of the last move's, until the board changes. */
  readonly note = signal("");

  readonly shown: ReadonlySignal<string> = computed(() => this.watched.value ?? this.game.played.value);
  readonly moveCount: ReadonlySignal<number> = computed(() => this.shown.value.length);
  readonly position: ReadonlySignal<Position> = computed(() => this.game.positionAt(this.shown.value));
  readonly watching: ReadonlySignal<boolean> = computed(() => this.watched.value !== undefined);
  /** Whether the board shows the player's own game, and it is not over. */
  readonly playing: ReadonlySignal<boolean> = computed(() =>
    !this.game.outcome.value && !this.watching.value
  );

  /** What the address bar should say. A link's position, replay or challenge stays until it is left, for a reload. */
  readonly address: ReadonlySignal<string> = computed(() => {
    const { link: { path, moves, undos, helped, invitation }, challenge, saved, linked } = this.game;
    if (invitation && !saved.value) return invitation;
    const dare = challengeQuery(challenge.value);
    const query = [
      linked.value && `moves=${moves}${undos ? "&undos=1" : ""}${helped ? "&helped=1" : ""}`,
      this.replay.value && `replay=${this.replay.value}${this.panel.value === "review" ? "&review=1" : ""}`,
      dare !== challengeQuery(saved.value ?? {}) && dare,
    ].filter(Boolean).join("&");
    return query ? `${path}?${query}` : path;
  });

  constructor(private readonly game: Game) {
    const { replay, review } = game.link;
    this.replay = signal(replay);
    this.watched = signal(replay && "");
    this.panel = signal(replay ? (review ? "review" : "replay") : undefined);
  }

  /** Opens a panel in place of any other, or without a name closes it and gives the board back to the game. */
  show(panel?: PanelName): void {
    batch(() => {
      this.panel.value = panel;
      this.watched.value = panel === "review" ? "" : undefined;
      if (panel !== "review") this.replay.value = undefined;
      this.note.value = "";
    });
  }

  /** Drops what was said of the position before. */
  clearRemarks(): void {
    this.pointer.value = undefined;
    this.note.value = "";
  }
}
