/** Refusals and redirects. */
import type { Facts } from "../../engine/errors.ts";

/** A refusal. The middleware turns it into JSON under /api, and into the error page elsewhere. */
export class HttpError extends Error {
  override name = "HttpError";

  /** `code`, `message` and `facts` are as in an `InputError`. `retryAfter` is in seconds. */
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly facts?: Facts,
    readonly retryAfter?: number,
  ) {
    super(message);
  }
}

export function busy(): HttpError {
  return new HttpError(503, "busy", "The server is busy. Try again in a few seconds.", { reason: "busy" }, 5);
}

/** Use 303 after a form's POST. Unlike `Response.redirect`, it takes a path, and its headers can be added to. */
export function redirect(path: string, status: 302 | 303 | 308 = 302): Response {
  return new Response(null, { status, headers: { location: path } });
}

/** For a form's answer that may hold a key, which Back must not show to whoever has the browser next. */
export function unstored(res: Response): Response {
  res.headers.set("cache-control", "private, no-store");
  return res;
}
