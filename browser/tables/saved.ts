/** What this device keeps of its tables, so that a reload without a connection loses nothing. */
import { OPEN_TABLES } from "../../engine/tables/limits.ts";
import type { TableView } from "../../engine/tables/view.ts";
import { keys, load, remove, save, trim } from "../site/storage.ts";
import { FIRST_GAME } from "./api.ts";

const VIEW = "table:";

export function savedView(id: string): TableView | undefined {
  const view = load<TableView>(VIEW + id);
  if (!view || view.absences) return view;
  // A release stored it.
  const absences = view.seats.flatMap(({ left }, seat) => left ? { seat, left: left.moves } : []);
  return { ...view, kind: view.kind ?? FIRST_GAME, absences, opener: 0, isRematch: true, winner: null };
}

export function savedViewOfGame(game: string): TableView | undefined {
  return keys(VIEW).map((key) => savedView(key.slice(VIEW.length))).find((view) => view?.game === game);
}

export function saveView(view: TableView): void {
  save(VIEW + view.id, view);
  trim(VIEW, OPEN_TABLES);
}

export function forgetTable(id: string): void {
  remove(VIEW + id);
}
