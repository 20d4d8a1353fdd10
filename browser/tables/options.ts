/** The player's choices for online tables, on this device. */
import { signal } from "@preact/signals";
import { load, save } from "../site/storage.ts";

export interface TableOptions {
  /** Show the other players' reactions. */
  reactions: boolean;
  /** Tell of a turn by a notification while the tab is hidden. */
  notify: boolean;
}

const KEY = "table-options";
const DEFAULTS: TableOptions = { reactions: true, notify: false };

/** Holds the defaults, as on the server, until `loadTableOptions` is called. */
export const tableOptions = signal(DEFAULTS);

export function loadTableOptions(): TableOptions {
  return tableOptions.value = { ...DEFAULTS, ...load<TableOptions>(KEY) };
}

export function setTableOption(name: keyof TableOptions, value: boolean): void {
  save(KEY, { ...loadTableOptions(), [name]: value });
  loadTableOptions();
}
