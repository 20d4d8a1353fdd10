/**
 * The service worker. Pages always come from the network while it answers; without it, a shell that belongs to no
 * player stands in. `/sw.js` loads this file, with `RELEASE` set.
 */
import type { Alert } from "../../../engine/player/alerts.ts";
import { dismissAlertsOf, openPageOf, showAlert } from "../../player/notifications.ts";
import { precache } from "./precache.ts";

// The project compiles against the DOM's types, which leave out a service worker's.
interface WorkerEvent {
  request: Request;
  data: unknown;
  notification: Notification;
  preloadResponse?: Promise<Response | undefined>;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const RELEASE: string;
declare const self: {
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
  registration: ServiceWorkerRegistration;
};

const PREFIX = "color-match-";
const CACHE = PREFIX + RELEASE;
const ICON = "/favicon.svg";
/** Each game's shell, the `paths` that it can show, and the other pages that are kept with it. */
const FLOOD = {
  shell: "/offline",
  paths: /^\/($|(levels?|puzzles?|play|daily|today|board|finale|offline)\b)/i,
  others: ["/games", "/help", ICON],
};
/** These are kept only once the player has opened one of their pages. */
const OTHER_GAMES = [
  {
    home: "/azool",
    shell: "/azool/offline",
    paths: /^\/azool(\/?$|\/(?!games|rules))/i,
    others: ["/azool/rules"],
  },
  { home: "/duel", shell: "/duel/offline", paths: /^\/duel(\/?$|\/(?!rules))/i, others: ["/duel/rules"] },
];
const PATIENCE_MS = 8000;
const MATCH = { ignoreVary: true, ignoreSearch: true };

function languageOf(page?: Response): string | undefined {
  return page?.headers.get("content-language") ?? undefined;
}

async function keep({ shell, others }: typeof FLOOD, language?: string): Promise<void> {
  const cache = await caches.open(CACHE), kept = await cache.match(shell, MATCH);
  if (kept && languageOf(kept) === language) return;
  for (const path of [...others, shell]) await precache(cache, path, language);
}

/** Keeps flood, each game that any release has kept, and the game that `path` belongs to. */
async function keepGames(language?: string, path = ""): Promise<void> {
  await keep(FLOOD, language);
  for (const game of OTHER_GAMES) {
    if (path.startsWith(game.home) || await caches.match(game.shell, MATCH)) await keep(game, language);
  }
}

async function install(): Promise<void> {
  await keepGames(languageOf(await caches.match(FLOOD.shell, MATCH)));
  await self.skipWaiting();
}

/** The release before this one stays, for pages that are still open on it. */
async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  const whole = await Promise.all(
    older.map((cacheName) => caches.match(FLOOD.shell, { ...MATCH, cacheName })),
  );
  const previous = older.findLast((_, i) => whole[i]);
  await Promise.all(older.map((name) => name !== previous && caches.delete(name)));
  await self.registration.navigationPreload?.enable();
  await self.clients.claim();
}

/** Only this release's pages, so that an old page never starts again. */
function stored(path: string): Promise<Response | undefined> {
  return caches.match(path, { ...MATCH, cacheName: CACHE }).catch(() => undefined);
}

async function page({ request, preloadResponse }: WorkerEvent, path: string): Promise<Response> {
  const online = (async () => await preloadResponse ?? await fetch(request))();
  const answer = online.catch(() => undefined);
  const game = [FLOOD, ...OTHER_GAMES].find(({ paths }) => paths.test(path));
  const standIn = await stored(game?.shell ?? path);
  // For a page that has a stand-in, a server that is failing or very slow counts as no server.
  const patience = new Promise<undefined>((resolve) => standIn && setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([answer, patience]);
  // Where other browsers reject a failed preload, Firefox resolves it with a response of this type.
  const failed = !response || response.type === "error" || (standIn && response.status >= 502);
  if (!failed) return response;
  return standIn ?? await stored(FLOOD.shell) ?? online;
}

self.addEventListener(
  "push",
  (event) => event.waitUntil(showAlert((event.data as { json(): Alert }).json())),
);
self.addEventListener("notificationclick", (event) => event.waitUntil(openPageOf(event.notification)));
self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));

// Each page says where it is and what it speaks, since the first one loads before there is a worker to see it.
self.addEventListener("message", (event) => {
  const { path, language } = event.data as { path: string; language: string };
  event.waitUntil(Promise.allSettled([dismissAlertsOf(path), keepGames(language, path)]));
});

self.addEventListener("fetch", (event) => {
  const { request } = event, { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin || pathname.startsWith("/api/")) return;
  if (request.mode === "navigate") event.respondWith(page(event, pathname));
  else if (/^\/(assets|_frsh\/js)\//.test(pathname)) {
    // A hashed name has one content, so any release's copy will do. A broken cache must not break the site.
    event.respondWith(caches.match(request, MATCH).catch(() => {}).then((copy) => copy ?? fetch(request)));
  } else if (pathname === ICON) event.respondWith(stored(ICON).then((copy) => copy ?? fetch(request)));
});
