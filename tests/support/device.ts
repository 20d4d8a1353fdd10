/** Stands in for a browser, so that the modules in browser/ run in a test against the real handler. */
import type { Client } from "./app.ts";

/** Generous, since it only decides how long a failing test takes. */
const PATIENCE_MS = 45_000;

/** Web storage in memory. As in a browser, its items are its only enumerable properties. */
export class MemoryStorage {
  [key: string]: unknown;
  #full = false;

  getItem(key: string): string | null {
    return Object.hasOwn(this, key) ? this[key] as string : null;
  }

  setItem(key: string, value: string): void {
    if (this.#full) throw new DOMException("The storage is full.", "QuotaExceededError");
    this[key] = value;
  }

  removeItem(key: string): void {
    delete this[key];
  }

  /** Makes every later write fail. */
  fill(): void {
    this.#full = true;
  }
}

/** `document`, with the client's cookie jar but for the player's token, which scripts cannot read. */
class FakeDocument extends EventTarget {
  visibilityState = "visible";
  title = "";

  constructor(private readonly jar: Map<string, string>) {
    super();
  }

  get hidden(): boolean {
    return this.visibilityState === "hidden";
  }

  get cookie(): string {
    return [...this.jar].filter(([name]) => name !== "player").map((pair) => pair.join("=")).join("; ");
  }

  set cookie(text: string) {
    const [, name, value] = /^([^=]*)=([^;]*)/.exec(text)!;
    if (/max-age=0/i.test(text)) this.jar.delete(name);
    else this.jar.set(name, value);
  }
}

/**
 * `using device = new Device(app.client())` sets the globals that a page has: `localStorage`, `sessionStorage`,
 * `document`, `location`, `history`, the window's events, and a `fetch` that takes paths. Timers are the real ones.
 * The latest device has the globals until it is disposed.
 */
export class Device implements Disposable {
  readonly document: FakeDocument;
  readonly location: URL;
  /** Every request that a script made, such as `POST /api/results`, whether or not it got through. */
  readonly requests: string[] = [];
  /** Answers in the server's place, as a proxy or a captive portal would. `pass` asks the real server. */
  intercept?: (path: string, pass: () => Promise<Response>, body?: unknown) => Response | Promise<Response>;

  #window = new EventTarget();
  /** Aborted when the network goes, with every request under way. */
  #network = new AbortController();
  readonly #pending = new Set<Promise<unknown>>();
  readonly #replaced = new Map<string, PropertyDescriptor | undefined>();
  readonly #globals: Record<string, unknown> = {};

  /** Given the `storage` of another, it is a second page of that browser. */
  constructor(readonly client: Client, readonly storage = new MemoryStorage()) {
    this.document = new FakeDocument(client.cookies);
    this.location = new URL(client.origin);
    const go = (_state: unknown, _title: string, url: string) =>
      this.location.href = new URL(url, this.location).href;
    this.define({
      localStorage: this.storage,
      sessionStorage: new MemoryStorage(),
      document: this.document,
      location: this.location,
      history: { state: null, pushState: go, replaceState: go },
      fetch: (url: string | URL, init?: RequestInit) => this.#fetch(url, init),
      addEventListener: (...args: Parameters<EventTarget["addEventListener"]>) =>
        this.#window.addEventListener(...args),
      removeEventListener: (...args: Parameters<EventTarget["removeEventListener"]>) =>
        this.#window.removeEventListener(...args),
    });
  }

  /** Sets more globals, such as `Worker` or `EventSource`, until the device is disposed. */
  define(globals: Record<string, unknown>): void {
    for (const [name, value] of Object.entries(Object.assign(this.#globals, globals))) {
      if (!this.#replaced.has(name)) {
        this.#replaced.set(name, Object.getOwnPropertyDescriptor(globalThis, name));
      }
      Object.defineProperty(globalThis, name, { value, configurable: true, writable: true });
    }
  }

  /** Takes the globals back from a later device. */
  focus(): void {
    this.define({});
  }

  get online(): boolean {
    return !this.#network.signal.aborted;
  }

  /** Requests fail from now on, and the bodies of those under way break off. */
  goOffline(): void {
    this.#network.abort(new TypeError("Failed to fetch"));
    this.emit("offline");
  }

  goOnline(): void {
    if (!this.online) this.#network = new AbortController();
    this.emit("online");
  }

  /** Hides or shows the tab. */
  setVisible(visible: boolean): void {
    this.document.visibilityState = visible ? "visible" : "hidden";
    this.document.dispatchEvent(new Event("visibilitychange"));
  }

  /** Fires an event on the window, such as `emit("pageshow", { persisted: true })`. */
  emit(type: string, fields: object = {}): void {
    this.#window.dispatchEvent(Object.assign(new Event(type), fields));
  }

  /** Drops the window's listeners, as leaving a page does. Storage and cookies stay. */
  leavePage(): void {
    this.emit("pagehide");
    this.#window = new EventTarget();
  }

  /** Resolves once no request is waiting for its answer, and scripts have acted on those that came. */
  async idle(): Promise<void> {
    do {
      await Promise.allSettled(this.#pending);
      await new Promise((resolve) => setTimeout(resolve));
    } while (this.#pending.size > 0);
  }

  #fetch(url: string | URL, init: RequestInit = {}): Promise<Response> {
    const { pathname, search } = new URL(url, this.location), path = pathname + search;
    this.requests.push(`${init.method ?? "GET"} ${path}`);
    const signal = AbortSignal.any([this.#network.signal, ...init.signal ? [init.signal] : []]);
    const pass = () => this.client.fetch(path, { ...init, signal });
    const answer = (async () => {
      signal.throwIfAborted();
      const response = await (this.intercept ? this.intercept(path, pass, init.body) : pass());
      signal.throwIfAborted();
      return new Response(response.body?.pipeThrough(new TransformStream(), { signal }), response);
    })();
    this.#pending.add(answer);
    return answer.finally(() => this.#pending.delete(answer));
  }

  [Symbol.dispose](): void {
    this.#network.abort(new TypeError("Failed to fetch"));
    for (const [name, descriptor] of this.#replaced) {
      if (descriptor) Object.defineProperty(globalThis, name, descriptor);
      else Reflect.deleteProperty(globalThis, name);
    }
  }
}

/** Waits for `condition` to hold, and fails if it does not in time. A test may move the date meanwhile. */
export async function until(condition: () => unknown): Promise<void> {
  const deadline = performance.now() + PATIENCE_MS;
  while (!await condition()) {
    if (performance.now() > deadline) throw new Error(`Still false after ${PATIENCE_MS} ms: ${condition}`);
    await new Promise((resolve) => setTimeout(resolve, 2));
  }
}
