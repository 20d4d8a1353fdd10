/** What this device keeps of its tables, so that a reload without a connection loses nothing. */
import { OPEN_TABLES } from "../../engine/tables/limits.ts";
import type { TableView } from "../../engine/tables/view.ts";
import { keys, load, remove, save, trim } from "../site/storage.ts";
import { FIRST_GAME } from "./api.ts";

const VIEW = "table:";
const MOVE = "table-move:";

/** A move that the server has not confirmed, and the text of the game that it was made in. */
export interface WaitingMove {
  readonly move: unknown;
  readonly game: string;
}

export function savedView(id: string): TableView | undefined {
  const view = load<TableView>(VIEW + id);
  return view && { ...view, kind: view.kind ?? FIRST_GAME };
}

export function savedViewOfGame(game: string): TableView | undefined {
  return keys(VIEW).map((key) => savedView(key.slice(VIEW.length))).find((view) => view?.game === game);
}

export function saveView(view: TableView): void {
  save(VIEW + view.id, view);
  trim(VIEW, OPEN_TABLES);
}

export function savedMove(id: string): WaitingMove | undefined {
  return load(MOVE + id);
}

export function saveMove(id: string, waiting: WaitingMove | null): void {
  if (waiting) save(MOVE + id, waiting);
  else remove(MOVE + id);
  trim(MOVE, OPEN_TABLES);
}

export function forgetTable(id: string): void {
  remove(VIEW + id);
  remove(MOVE + id);
}
