/** What the middleware gives every route, as `ctx.state`. Nothing is worked out until it is asked for. */
import { parseZone } from "../../engine/flood/daily.ts";
import { SIGNED_OUT_COOKIE } from "../../engine/signed-out.ts";
import type { Db } from "../../store/db.ts";
import { hash, randomId } from "../../store/hash.ts";
import { findPlayer, newPlayer, type Player } from "../../store/player/players.ts";
import { LOCAL_PEER, subscriberOf } from "./address.ts";
import { readCookie, setCookie } from "./cookies.ts";
import { type Limits, SMALL_BYTES } from "./limits.ts";
import type { Job } from "../jobs/job.ts";
import type { Lane } from "../jobs/pool.ts";
import type { Services } from "../process/services.ts";

const COOKIE = "player";

/** The worker pool, as one address may use it. */
export interface CallerPool {
  /** Rejects with the job's own `InputError`, a 429 past the address's share, or a 503 when the lane is full. */
  run<In, Out>(job: Job<In, Out>, input: In, lane: Lane): Promise<Out>;
}

/** A table's feed keeps this for long, so it must not hold on to the request. */
function poolFor({ pool, limits: { work } }: Services, address: string): CallerPool {
  return {
    async run(job, input, lane) {
      // Bots think for less time the more of them wait, and refusing one would stop everyone at its table.
      if (lane === "bots") return await pool.run(job, input, lane, { address, charge: () => {} });
      work.check(address);
      return await pool.run(job, input, lane, { address, charge: (ms) => work.charge(address, ms) });
    },
  };
}

export class RequestState {
  readonly db: Db;
  readonly limits: Limits;
  /** Aborted when the server begins to shut down. Event streams must end then. */
  readonly stopping: AbortSignal;
  readonly #services: Services;
  readonly #req: Request;
  readonly #url: URL;
  readonly #peer: { remoteAddr?: { hostname?: string } };
  #address: string | undefined;
  readonly #newCookies = new Map<string, string>();
  #newToken: string | undefined;
  #player: Promise<Player> | undefined;

  constructor(services: Services, req: Request, ctx: { url: URL; remoteAddr: Deno.NetAddr }) {
    this.db = services.db;
    this.limits = services.limits;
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

  /** The caller's time zone, by which the daily board changes. */
  get zone(): string {
    return parseZone(readCookie(this.#req, "tz"));
  }

  /** Whether a browser has come from outside and never run the site's scripts, so that it has nothing cached. */
  get isFirstArrival(): boolean {
    const from = this.#req.headers.get("sec-fetch-site");
    return (from === "none" || from === "cross-site") && !readCookie(this.#req, "tz");
  }

  /** The client's network address, or for IPv6 its /64. Every limit counts by it. */
  get address(): string {
    if (this.#address) return this.#address;
    // Some proxies add the port, which differs for each connection.
    const forwarded = this.#forwarded("x-forwarded-for")?.slice(0, 64)
      .replace(/^\[(.*)\].*$|^([\d.]+):\d+$/, "$1$2");
    return this.#address = subscriberOf(forwarded ?? this.#peer.remoteAddr?.hostname ?? LOCAL_PEER);
  }

  get pool(): CallerPool {
    return poolFor(this.#services, this.address);
  }

  /**
   * Call it before the costly work of a GET. Throws a 429 past the rate limit, as every write does. If it
   * replays an Azool game on this thread, give `bytes`: roughly the size of the game's record.
   */
  limitCostlyRead(bytes = 0): void {
    const { address, limits: { costlyReads, replays } } = this;
    if (bytes > SMALL_BYTES) replays.check(address);
    costlyReads.spend(address);
    if (bytes > SMALL_BYTES) replays.charge(address, bytes);
  }

  /** Throws a 429 or a 503 if there is no room for another event stream. Call what it returns when that ends. */
  holdStream(): () => void {
    return this.limits.streams.hold(this.address);
  }

  /** A cookie that scripts may read too, as it will be once this request is answered. */
  cookie(name: string): string | undefined {
    return (this.#newCookies.get(name) ?? readCookie(this.#req, name)) || undefined;
  }

  /** Sets such a cookie with the answer, or with "" removes it. */
  setCookie(name: string, value: string): void {
    if (value !== (this.cookie(name) ?? "")) this.#newCookies.set(name, value);
  }

  #sentToken(): string | undefined {
    const token = readCookie(this.#req, COOKIE);
    return token !== undefined && /^[0-9a-f]{32}$/.test(token) ? token : undefined;
  }

  /** The caller. It reads KV once. A caller with no token, or a revoked one, is a new player. */
  player(): Promise<Player> {
    return this.#player ??= (async () => {
      const token = this.#sentToken();
      const player = token && await findPlayer(this.db, hash(token));
      if (token && !player) this.setCookie(SIGNED_OUT_COOKIE, "1");
      return player || this.startAfresh();
    })();
  }

  /**
   * Runs `read` on the caller's ID. Most players' ID is the hash of their token, so the read starts on that guess
   * while the token is looked up, and is made again if the guess was wrong.
   */
  async readOwn<T>(read: (player: string) => Promise<T>): Promise<T> {
    const token = this.#sentToken();
    if (!token) return read((await this.player()).id);
    const guess = hash(token);
    const [{ id }, guessed] = await Promise.all([this.player(), read(guess)]);
    return id === guess ? guessed : read(id);
  }

  /** Makes the caller a new player, with a new token. */
  startAfresh(): Player {
    this.#newToken = randomId();
    return newPlayer(hash(this.#newToken));
  }

  /** Sends the cookies that have changed, and with `renew` the player's token even if it has not. */
  sendCookies(headers: Headers, renew: boolean): void {
    for (const [name, value] of this.#newCookies) setCookie(headers, name, value || null, this);
    const sent = this.#sentToken();
    if (sent && !this.#newToken && !renew) return;
    setCookie(headers, COOKIE, this.#newToken ?? sent ?? randomId(), { origin: this.origin, httpOnly: true });
  }
}
