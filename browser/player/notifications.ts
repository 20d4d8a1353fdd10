/** The service worker's part in alerts. A notification's data is the path of the page that it is about. */
import type { Alert } from "../../engine/player/alerts.ts";

// The project compiles against the DOM's types, which leave out a service worker's.
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: {
    matchAll(options: { includeUncontrolled: true }): Promise<{ url: string; focus(): Promise<unknown> }[]>;
    openWindow(url: string): Promise<unknown>;
  };
};

export function showAlert({ title, body, path, tag }: Alert): Promise<void> {
  const options = { body, tag, data: path, renotify: true, icon: "/apple-touch-icon.png" };
  return self.registration.showNotification(title, options);
}

export async function openPageOf(notification: Notification): Promise<void> {
  notification.close();
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  const open = pages.find(({ url }) => new URL(url).pathname === notification.data);
  await (open?.focus() ?? self.clients.openWindow(notification.data));
}

/** For when the player has come to that page by another way. */
export async function dismissAlertsOf(path: string): Promise<void> {
  for (const shown of await self.registration.getNotifications()) if (shown.data === path) shown.close();
}
