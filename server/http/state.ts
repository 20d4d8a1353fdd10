import { parseZone } from "../../engine/flood/daily.ts";
import type { Db } from "../../store/db.ts";
import { metered } from "../../store/metered.ts";
import { Dispatch } from "../player/alerts/dispatch.ts";
import { Identity } from "../player/identity.ts";
import type { Services } from "../process/services.ts";
import { LANGUAGE_COOKIE, languageOf } from "../site/language.ts";
import type { LiveTables } from "../tables/feed.ts";
import { addressOf, originOf } from "./address.ts";
import { Cookies } from "./cookies.ts";
import { Share } from "./share.ts";

/** What the middleware gives every route, as `ctx.state`. */
export interface RequestState {
  db: Db;
  cookies: Cookies;
  caller: Identity;
  alerts: Dispatch;
  share: Share;
  tables: LiveTables;
  /** The origin that the browser used, such as `https://example.com`. */
  origin: string;
  /** The code of the language that the caller reads. */
  language: string;
  /** The caller's time zone, by which the daily board changes. */
  zone: string;
  /** Whether a browser has come from outside and never run the site's scripts, so that it has nothing cached. */
  isFirstArrival: boolean;
  /** Whether the request is a POST, whose answer a browser cannot load again without sending it again. */
  isPosted: boolean;
  /** Aborted when the server begins to shut down. Event streams must end then. */
  stopping: AbortSignal;
}

export function stateOf(services: Services, req: Request, url: URL, peer?: string): RequestState {
  const { stopping, settings: { trustProxy } } = services;
  const cookies = new Cookies(req), from = req.headers.get("sec-fetch-site");
  const share = new Share(services, addressOf(req, peer, trustProxy));
  const alerts: Dispatch = new Dispatch(services.alerts, () => caller.player());
  const db = metered(services.db, share, (calls) => alerts.tell(calls));
  const caller = new Identity(db, cookies, services.paired, req.headers.get("user-agent"));
  return {
    db,
    cookies,
    caller,
    alerts,
    tables: services.tables,
    share,
    origin: originOf(req, url, trustProxy),
    language: languageOf(req, cookies.get(LANGUAGE_COOKIE)),
    get zone(): string {
      return parseZone(cookies.get("tz"));
    },
    isFirstArrival: (from === "none" || from === "cross-site") && !cookies.get("tz"),
    isPosted: req.method === "POST",
    stopping: stopping.signal,
  };
}
