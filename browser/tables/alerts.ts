/** What the player wants to be told of at tables, on this device, and the signal of their turn. */
import type { TableView } from "../../engine/tables/view.ts";
import { feedback } from "../site/feedback.ts";
import { load, save } from "../site/storage.ts";
import { GAME_NAMES } from "./api.ts";
import { tablePath } from "../../engine/tables/turn.ts";

interface TableOptions {
  /** Show the other players' reactions. */
  reactions: boolean;
  /** Tell of a turn by a notification while the tab is hidden. */
  notify: boolean;
}

const KEY = "table-options";

export function tableOptions(): TableOptions {
  return { reactions: true, notify: false, ...load<TableOptions>(KEY) };
}

export function setTableOption(name: keyof TableOptions, value: boolean): void {
  save(KEY, { ...tableOptions(), [name]: value });
}

export function canNotify(): boolean {
  return "Notification" in globalThis && isSecureContext;
}

export function wantsNotifications(): boolean {
  return tableOptions().notify && canNotify() && Notification.permission === "granted";
}

/** Turning them on asks the browser's leave. Resolves to whether they are on. */
export async function setNotifications(wanted: boolean): Promise<boolean> {
  const on = wanted && canNotify() && await Notification.requestPermission() === "granted";
  setTableOption("notify", on);
  return on;
}

/** An open tab raises it, so it needs no push service. */
async function notifyTurn({ kind, id, seat, seats }: TableView): Promise<void> {
  const others = seats.filter((_, index) => index !== seat).map(({ name }) => name);
  const title = `Your turn in ${GAME_NAMES[kind]}`, path = tablePath({ kind, id });
  const options = {
    body: `With ${others.join(", ")}`,
    icon: "/icon-512.png",
    tag: id,
    renotify: true,
    data: path,
  };
  try {
    const notification = new Notification(title, options);
    notification.onclick = () => {
      focus();
      if (location.pathname !== path) location.assign(path);
    };
    document.addEventListener("visibilitychange", () => notification.close(), { once: true });
  } catch {
    // Phones leave notifications to the service worker.
    await (await navigator.serviceWorker.getRegistration())?.showNotification(title, options);
  }
}

/** Tells the player that their turn has come at a table. */
export function signalTurn(table: TableView): void {
  feedback("turn");
  if (document.hidden && wantsNotifications()) notifyTurn(table).catch(() => {});
}
