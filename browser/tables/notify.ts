/** "Your turn" as a system notification. An open tab raises it, so it needs no push service. */
import type { TableView } from "../../engine/tables/view.ts";
import { loadTableOptions, setTableOption } from "./options.ts";

export function canNotify(): boolean {
  return "Notification" in globalThis && isSecureContext;
}

export function wantsNotifications(): boolean {
  return loadTableOptions().notify && canNotify() && Notification.permission === "granted";
}

/** Turning them on asks the browser's leave. Resolves to whether they are on. */
export async function setNotifications(wanted: boolean): Promise<boolean> {
  const on = wanted && canNotify() && await Notification.requestPermission() === "granted";
  setTableOption("notify", on);
  return on;
}

export async function notifyTurn({ id, seat, seats }: TableView): Promise<void> {
  const others = seats.filter((_, index) => index !== seat).map(({ name }) => name);
  const title = "Your turn in Azool", path = `/azool/tables/${id}`;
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
