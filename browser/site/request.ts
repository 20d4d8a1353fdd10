/** Every request of a page goes through here, and ends in one of three outcomes. */

/** The server did it. An answer with no content (204) is undefined. */
export interface Answered<T> {
  state: "answered";
  answer: T;
}

/** The server will not do it, and asking again would not help. */
export interface Refused {
  state: "refused";
  status: number;
  code: string;
  /** The cause, in the reader's language. */
  message: string;
}

/** The server was not reached, or cannot do it just now. The request may have been carried out all the same. */
export interface Later {
  state: "later";
  /** The wait that the server asked for, or 0. */
  retryAfterMs: number;
  /** The server's own reason, if it gave one. */
  code?: string;
  message?: string;
}

export type Outcome<T> = Answered<T> | Refused | Later;

export interface RequestOptions {
  /** How long the whole answer may take. */
  deadlineMs?: number;
  /** Goes on sending after the page has closed. */
  outlivesPage?: boolean;
}

const DEADLINE_MS = 15_000;
/** Browsers refuse to send a body of 64 KiB or more in a request that outlives its page. */
const KEEPALIVE_LIMIT = 60_000;
/** Too slow a request, and too many. */
const PASSING_REFUSALS = [408, 429];

function posting(body: unknown, outlivesPage?: boolean): RequestInit {
  if (body instanceof URLSearchParams) return { method: "POST", body };
  const json = JSON.stringify(body), keepalive = outlivesPage && json.length < KEEPALIVE_LIMIT;
  return { method: "POST", headers: { "content-type": "application/json" }, body: json, keepalive };
}

/**
 * GETs `url`, or POSTs `body` to it as JSON. `URLSearchParams` are posted as a form, whose answer is the address that
 * it leads to. It never rejects.
 */
export async function request<T>(
  url: string,
  body?: unknown,
  { deadlineMs = DEADLINE_MS, outlivesPage }: RequestOptions = {},
): Promise<Outcome<T>> {
  let retryAfterMs = 0;
  try {
    const response = await fetch(url, {
      signal: AbortSignal.timeout(deadlineMs),
      ...(body !== undefined && posting(body, outlivesPage)),
    });
    const { ok, status, headers } = response;
    retryAfterMs = 1000 * Number(headers.get("retry-after")) || 0;
    if (ok && body instanceof URLSearchParams) return { state: "answered", answer: response.url as T };
    // Only our own JSON counts. A captive portal's page or a proxy's error throws here.
    const answer = status === 204 ? undefined : await response.json();
    if (ok) return { state: "answered", answer };
    const { code, text: message } = answer.error;
    const final = code && status < 500 && !PASSING_REFUSALS.includes(status);
    return final
      ? { state: "refused", status, code, message }
      : { state: "later", retryAfterMs, code, message };
  } catch {
    return { state: "later", retryAfterMs };
  }
}

/** The answer to a GET, for a caller that can do without it. */
export async function answerTo<T>(url: string): Promise<T | undefined> {
  const outcome = await request<T>(url);
  return outcome.state === "answered" ? outcome.answer : undefined;
}
