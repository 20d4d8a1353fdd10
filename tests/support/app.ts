/** The real handler on real KV, in this process, with no network. One app can be open at a time. */
import { createHandler } from "$fresh/server.ts";
import config from "../../fresh.config.ts";
import manifest from "../../fresh.gen.ts";
import { Pool } from "../../server/jobs/pool.ts";
import { closeServices, openServices, type Services } from "../../server/process/services.ts";
import { readSettings } from "../../server/process/settings.ts";
import { buildIfStale } from "../../tasks/build.ts";

const ORIGIN = "http://localhost";

type Send = (request: Request) => Promise<Response>;

/** One device: a cookie jar that sends requests. It does not follow redirects. */
export class Client {
  /** By name, as sent: still URL-encoded. */
  readonly cookies = new Map<string, string>();

  /** Given only an origin, it talks to a running server. */
  constructor(readonly origin: string, readonly send: Send = fetch) {}

  async fetch(path: string, init: RequestInit = {}): Promise<Response> {
    const headers = new Headers(init.headers);
    if (this.cookies.size > 0 && !headers.has("cookie")) {
      headers.set("cookie", [...this.cookies].map((pair) => pair.join("=")).join("; "));
    }
    const res = await this.send(new Request(this.origin + path, { redirect: "manual", ...init, headers }));
    for (const cookie of res.headers.getSetCookie()) {
      const [, name, value] = /^([^=]*)=([^;]*)/.exec(cookie)!;
      if (/max-age=0/i.test(cookie)) this.cookies.delete(name);
      else this.cookies.set(name, value);
    }
    return res;
  }

  post(path: string, body: unknown = {}): Promise<Response> {
    const headers = { "content-type": "application/json" };
    return this.fetch(path, { method: "POST", headers, body: JSON.stringify(body) });
  }

  submit(path: string, fields: Record<string, string> = {}): Promise<Response> {
    return this.fetch(path, { method: "POST", body: new URLSearchParams(fields) });
  }

  /** GETs `path`, or POSTs `body` to it, and returns the JSON. Throws unless the status is 2xx. */
  async json<T>(path: string, body?: unknown): Promise<T> {
    const res = await (body === undefined ? this.fetch(path) : this.post(path, body));
    if (!res.ok) throw new Error(`${path} answered ${res.status}: ${await res.text()}`);
    return res.json();
  }

  async text(path: string): Promise<string> {
    return (await this.fetch(path)).text();
  }
}

export interface TestApp extends Disposable {
  /** `services.kv.close()` makes KV unavailable. */
  services: Services;
  /** A new device, with no cookies. */
  client(address?: string): Client;
  /** Everything in KV, to show that a request changed nothing. */
  dump(): Promise<Deno.KvEntry<unknown>[]>;
}

/** A push service that every app allows, for a subscription to which nothing is ever sent. */
export const IDLE_PUSH_ORIGIN = "https://push.invalid";

let handler: ReturnType<typeof createHandler> | undefined;
/** One for all the tests of a file, since starting a worker takes longer than most of them. */
const pool = new Pool();

/** `using app = await openApp()`. `env` overrides the defaults: KV in memory, and no rate limit. */
export async function openApp(env: Record<string, string> = {}): Promise<TestApp> {
  const handle = await (handler ??= buildIfStale().then(() => createHandler(manifest, config)));
  const settings: Record<string, string> = {
    KV_PATH: ":memory:",
    RATE_LIMIT: "0",
    PUSH_ORIGINS: IDLE_PUSH_ORIGIN,
    ...env,
  };
  const services = await openServices(readSettings((name) => settings[name]));
  services.pool.run = pool.run.bind(pool);
  return {
    services,
    client: (hostname = "127.0.0.1") =>
      new Client(ORIGIN, (req) => handle(req, { remoteAddr: { transport: "tcp", hostname, port: 1 } })),
    dump: () => Array.fromAsync(services.kv.list({ prefix: [] })),
    [Symbol.dispose]: closeServices,
  };
}
