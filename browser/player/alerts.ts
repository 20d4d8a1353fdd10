/** Turning this device's alerts on and off. They are on while the browser and the server hold the same subscription. */
import { signal } from "@preact/signals";
import type { AlertSettings } from "../../engine/player/alerts.ts";
import { onePerPage } from "../site/page.ts";
import { type Outcome, request } from "../site/request.ts";

export type Obstacle = "needs-home-screen" | "unsupported" | "blocked" | "no-push-service" | "unreachable";

interface AlertState {
  on: boolean;
  hour: number | null;
  obstacle?: Obstacle;
}

const API = "/api/push";
const OFF: AlertState = { on: false, hour: null };

function browsersObstacle(): Obstacle | undefined {
  if ("PushManager" in globalThis && "Notification" in globalThis && "serviceWorker" in navigator) {
    return Notification.permission === "denied" ? "blocked" : undefined;
  }
  // An iPad calls itself a Mac, but no Mac has a touch screen.
  const { userAgent, maxTouchPoints } = navigator;
  const isIos = /iPhone|iPad/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
  return isIos && isSecureContext ? "needs-home-screen" : "unsupported";
}

async function browsersSubscription(): Promise<PushSubscription | null | undefined> {
  return (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();
}

/** It asks for no permission, and asks the server only if the browser has a subscription. */
async function readAlerts(): Promise<AlertState> {
  const obstacle = browsersObstacle();
  if (obstacle) return { ...OFF, obstacle };
  const subscription = await browsersSubscription().catch(() => null);
  if (!subscription) return OFF;
  const outcome = await request<AlertSettings>(API);
  if (outcome.state !== "answered") return { ...OFF, obstacle: "unreachable" };
  const { endpoint, hour, outdated } = outcome.answer;
  if (endpoint !== subscription.endpoint) return OFF;
  if (outdated) await request(API, { subscription });
  return { on: true, hour };
}

async function subscribe(applicationServerKey: string): Promise<PushSubscription> {
  await navigator.serviceWorker.register("/sw.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  // One that is left over may be stored for the player who had this browser before.
  await (await pushManager.getSubscription())?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

async function turnOn(): Promise<AlertState> {
  const settings = await request<AlertSettings>(API);
  if (settings.state !== "answered") return { ...OFF, obstacle: "unreachable" };
  const subscription = await subscribe(settings.answer.publicKey).catch(() => null);
  if (!subscription) return { ...OFF, obstacle: "no-push-service" };
  const outcome = await request(API, { subscription });
  if (outcome.state === "answered") return { on: true, hour: settings.answer.hour };
  return { ...OFF, obstacle: outcome.code === "bad_subscription" ? "unsupported" : "unreachable" };
}

function after(outcome: Outcome<unknown>, done: AlertState, before: AlertState): AlertState {
  if (outcome.state === "later") return { ...before, obstacle: "unreachable" };
  // A refusal says that the subscription has ended meanwhile.
  return outcome.state === "answered" ? done : OFF;
}

async function turnOff(before: AlertState): Promise<AlertState> {
  const state = after(await request(`${API}/off`, {}), OFF, before);
  if (!state.on) await browsersSubscription().then((own) => own?.unsubscribe()).catch(() => {});
  return state;
}

class Alerts {
  readonly state = signal(OFF);
  /** What the player has asked for, until it is done. */
  readonly wish = signal<AlertState | null>(null);
  #latest: Promise<void> = Promise.resolve();

  read(): void {
    this.#then(readAlerts);
  }

  /** Call it straight from a tap, since turning alerts on asks for the browser's permission. */
  turn(on: boolean): Promise<void> {
    const permission = on && !browsersObstacle() ? Notification.requestPermission() : undefined;
    return this.#change({ ...OFF, on }, async (before) => {
      if (!on) return turnOff(before);
      return await permission === "granted" ? turnOn() : readAlerts();
    });
  }

  remindAt(hour: number | null): Promise<void> {
    const wish = { on: true, hour };
    return this.#change(
      wish,
      async (before) => after(await request(`${API}/reminder`, { hour }), wish, before),
    );
  }

  async #change(wish: AlertState, step: (before: AlertState) => Promise<AlertState>): Promise<void> {
    this.wish.value = wish;
    await this.#then(step);
    if (this.wish.value === wish) this.wish.value = null;
  }

  /** Steps take turns, so that the last tap wins. */
  #then(step: (before: AlertState) => Promise<AlertState>): Promise<void> {
    return this.#latest = this.#latest.then(async () =>
      void (this.state.value = await step(this.state.value))
    );
  }
}

export const alerts = onePerPage(() => new Alerts());
