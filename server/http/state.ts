/** What the middleware gives every route, as `ctx.state`. Nothing is worked out until it is asked for. */
import type { Db } from "../../store/db.ts";
import { hash, randomId } from "../../store/hash.ts";
import { findPlayer, newPlayer, type Player } from "../../store/players.ts";
import { readCookie, setCookie } from "./cookies.ts";
import type { Pool } from "../jobs/pool.ts";
import type { Services } from "../process/services.ts";

const COOKIE = "player";

export class RequestState {
  readonly db: Db;
  readonly pool: Pool;
  /** Aborted when the server begins to shut down. Event streams must end then. */
  readonly stopping: AbortSignal;
  readonly #services: Services;
  readonly #req: Request;
  readonly #url: URL;
  readonly #peer: { remoteAddr: Deno.NetAddr };
  #newToken: string | undefined;
  #player: Promise<Player> | undefined;

  constructor(services: Services, req: Request, ctx: { url: URL; remoteAddr: Deno.NetAddr }) {
    this.db = services.db;
    this.pool = services.pool;
    this.stopping = services.stopping.signal;
    this.#services = services;
    this.#req = req;
    this.#url = ctx.url;
    this.#peer = ctx;
  }

  /** What the outermost trusted proxy put in a header. Entries before it are the client's own claims. */
  #forwarded(header: string): string | undefined {
    const proxies = this.#services.settings.trustProxy;
    if (proxies === 0) return undefined;
    return this.#req.headers.get(header)?.split(",").slice(-proxies)[0].trim() || undefined;
  }

  /** The origin that the browser used, such as `https://example.com`. */
  get origin(): string {
    const scheme = this.#forwarded("x-forwarded-proto"), host = this.#forwarded("x-forwarded-host");
    if (!scheme && !host) return this.#url.origin;
    const protocol = scheme === "https" || scheme === "http" ? `${scheme}:` : this.#url.protocol;
    return URL.parse(`${protocol}//${host ?? this.#url.host}`)?.origin ?? this.#url.origin;
  }

  /** The client's network address. */
  get address(): string {
    const forwarded = this.#forwarded("x-forwarded-for");
    // Some proxies add the port, which differs for each connection.
    return forwarded?.slice(0, 64).replace(/^\[(.*)\].*$|^([\d.]+):\d+$/, "$1$2") ??
      this.#peer.remoteAddr.hostname;
  }

  /** Call it first in a GET that does costly work. Throws a 429 past the rate limit, as every write does. */
  limitCostlyRead(): void {
    this.#services.costlyReads.spend(this.address);
  }

  #sentToken(): string | undefined {
    const token = readCookie(this.#req, COOKIE);
    return token !== undefined && /^[0-9a-f]{32}$/.test(token) ? token : undefined;
  }

  /** The caller. It reads KV once. A caller with no token, or a revoked one, is a new player. */
  player(): Promise<Player> {
    return this.#player ??= (async () => {
      const token = this.#sentToken();
      return (token && await findPlayer(this.db, hash(token))) || this.startAfresh();
    })();
  }

  /** Makes the caller a new player, with a new token. */
  startAfresh(): Player {
    this.#newToken = randomId();
    return newPlayer(hash(this.#newToken));
  }

  /** Sets the cookie if it is new, and with `renew` also if it is not. */
  sendToken(headers: Headers, renew: boolean): void {
    const sent = this.#sentToken();
    if (sent && !this.#newToken && !renew) return;
    setCookie(headers, COOKIE, this.#newToken ?? sent ?? randomId(), { origin: this.origin, httpOnly: true });
  }
}
