/** What the player has chosen for tables, on this device. */
import { alerts } from "../player/alerts.ts";
import { load, save } from "../site/storage.ts";

interface TableOptions {
  /** Show the other players' reactions. */
  reactions: boolean;
}

const KEY = "table-options";

export function tableOptions(): TableOptions {
  return { reactions: true, ...load<TableOptions>(KEY) };
}

export function setTableOption(name: keyof TableOptions, value: boolean): void {
  save(KEY, { ...tableOptions(), [name]: value });
}

/** A released page stored `notify` for a player who asked to hear of their turn. That choice becomes alerts. */
export function upgradeTableOptions(): void {
  const { notify, ...options } = load<{ notify?: boolean }>(KEY) ?? {};
  if (!notify) return;
  save(KEY, options);
  if (globalThis.Notification?.permission === "granted") alerts().turn(true);
}
