/**
 * All that the pages of a table know of a game. The server's half is `Rules`, which brings the bots with it and so
 * stays out of pages. components/azool/online.tsx is an example.
 */
import type { ComponentChildren, JSX } from "preact";
import type { MoveRules } from "../../browser/tables/client.ts";
import type { GameKind } from "../../engine/tables/games.ts";
import type { Credits, Rules } from "../../engine/tables/rules.ts";
import type { Occupant } from "../site/occupants.ts";

/** `game` is always the game's text, as in a table's view. */
export interface BoardProps<Move = unknown> {
  game: string;
  /** By seat. */
  players: readonly Occupant[];
  /** The reader's seat, unless they are watching. */
  home?: number;
  /** The seats that this device may move. */
  seats: readonly number[];
  onMove(move: Move): Promise<void>;
  /** A sentence for the status line. */
  notice?: string;
  /** A word or two about the connection. */
  warning?: string;
  clock: ComponentChildren;
  /** A row under the board. */
  controls: ComponentChildren;
  /** The ways on, under the final scores. */
  ending: ComponentChildren;
}

export interface TableGame<Move = unknown> extends MoveRules<Move>, Pick<Rules, "bots" | "moveCount"> {
  readonly kind: GameKind;
  /** One for each seat of the largest table, as an index of the site's colors. */
  readonly seatColors: readonly number[];
  Board(props: BoardProps<Move>): JSX.Element;
  reviewPath(game: string, credits: Credits, seat?: number): string;
  /** Downloads the game, if it can be written down. */
  save?(game: string, credits: Credits): void;
  /** Why a game stopped without a result, if one can. */
  readonly whyStopped?: string;
}
