/**
 * A move at a table goes through the outbox, so whichever page is open when the connection returns sends it. It is also
 * kept until the table's own page, which has the rules, has seen whether it was played.
 */
import { TILE_NAMES } from "../../engine/azool/tiles.ts";
import { OPEN_TABLES } from "../../engine/tables/limits.ts";
import { type Delivery, outbox } from "../record/outbox.ts";
import { keys, load, remove, save, trim } from "../site/storage.ts";
import { FIRST_GAME, tableApi, type TableRef } from "./api.ts";

const MOVE = "move:";
const RELEASED = "table-move:";

/** A move as the API takes it, and the text of the game that it was made in, which makes a repeat harmless. */
export interface WaitingMove {
  readonly move: unknown;
  readonly game: string;
}

export function sendMove<T>(
  table: TableRef,
  waiting: WaitingMove,
  listener: (delivery: Delivery<T>) => void,
): void {
  save(MOVE + table.id, waiting);
  trim(MOVE, OPEN_TABLES);
  outbox().send(`table ${table.id}?${waiting.game.length}`, tableApi(table, "moves"), waiting, listener);
}

/** The releases kept a waiting move apart from the outbox, with its color as a number. */
function sendReleasedMoves(): void {
  for (const key of keys(RELEASED)) {
    const stored = load<{ move: { color: number }; game: string }>(key);
    remove(key);
    if (!stored) continue;
    const move = { ...stored.move, color: TILE_NAMES[stored.move.color] };
    sendMove({ kind: FIRST_GAME, id: key.slice(RELEASED.length) }, { move, game: stored.game }, () => {});
  }
}

/** For a page that is not a table's. Resolves to how many letters left. */
export function sendWaitingMoves(): Promise<number> {
  sendReleasedMoves();
  return outbox().flush();
}

export function waitingMove(table: TableRef): WaitingMove | undefined {
  sendReleasedMoves();
  return load<WaitingMove>(MOVE + table.id);
}

export function forgetMove(table: TableRef): void {
  remove(MOVE + table.id);
}
