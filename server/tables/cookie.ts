import { readCookie, setCookie } from "../http/cookies.ts";
import type { RequestState } from "../http/state.ts";

const COOKIE = "tables";

/** Tells the browser whether its player has an open table. Only then do its pages ask whose turn it is. */
export function withTablesCookie(
  res: Response,
  req: Request,
  state: RequestState,
  hasOpen: boolean,
): Response {
  if (hasOpen !== Boolean(readCookie(req, COOKIE))) {
    setCookie(res.headers, COOKIE, hasOpen ? "1" : null, state);
  }
  return res;
}
