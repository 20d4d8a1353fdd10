import { TABLES_COOKIE } from "../../engine/azool/table/limits.ts";
import { readCookie, setCookie } from "../http/cookies.ts";
import type { RequestState } from "../http/state.ts";

/** Tells the browser whether its player has an open table. Only then do its pages ask whose turn it is. */
export function withTablesCookie(
  res: Response,
  req: Request,
  state: RequestState,
  hasOpen: boolean,
): Response {
  if (hasOpen !== Boolean(readCookie(req, TABLES_COOKIE))) {
    setCookie(res.headers, TABLES_COOKIE, hasOpen ? "1" : null, state);
  }
  return res;
}
