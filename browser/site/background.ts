/** The work that any page of the site does once it is interactive. */
import { catalog } from "../../words/say.ts";
import { refreshProgress } from "../flood/progress.ts";
import { outbox } from "../record/outbox.ts";

/** Prepares for play without a network. Plain http and private windows have no service worker, and need the network. */
async function keepForOffline(): Promise<void> {
  await navigator.serviceWorker.register("/sw.js");
  (await navigator.serviceWorker.ready).active?.postMessage({
    path: location.pathname,
    language: catalog().language,
  });
}

/** Resolves to how many waiting games were delivered at once. */
export async function startBackground(): Promise<number> {
  keepForOffline().catch(() => {});
  const delivered = await outbox().flush();
  await refreshProgress();
  return delivered;
}
