import { parseCookie, stringifySetCookie } from "cookie";

/** The longest life that browsers allow. */
const MAX_AGE = 400 * 86_400;

/** The cookies of one request, as they will be once it is answered. Each is for the whole site. */
export class Cookies {
  readonly #sent: Record<string, string | undefined>;
  readonly #changed = new Map<string, { value: string; httpOnly: boolean }>();

  constructor(req: Request) {
    this.#sent = parseCookie(req.headers.get("cookie") ?? "");
  }

  get(name: string): string | undefined {
    return (this.#changed.get(name)?.value ?? this.#sent[name]) || undefined;
  }

  /** Sets a cookie that scripts may read too, or with "" removes it. */
  set(name: string, value: string): void {
    if (value !== (this.get(name) ?? "")) this.#changed.set(name, { value, httpOnly: false });
  }

  /** Sets a cookie that scripts cannot read. It is sent even if it is unchanged, which renews it. */
  setSecret(name: string, value: string): void {
    this.#changed.set(name, { value, httpOnly: true });
  }

  /** Removes every cookie but those in `keep`. What is set afterward stays. */
  clear(keep: readonly string[] = []): void {
    for (const name of [...Object.keys(this.#sent), ...this.#changed.keys()]) {
      // A browser may send a name that no server is allowed to set.
      if (/^[\w.-]+$/.test(name) && !keep.includes(name)) this.set(name, "");
    }
  }

  /** Adds the changes to a response's headers. `origin` is the request's public origin. */
  send(headers: Headers, origin: string): void {
    const secure = origin.startsWith("https:");
    for (const [name, { value, httpOnly }] of this.#changed) {
      const maxAge = value ? MAX_AGE : 0;
      const cookie = { name, value, path: "/", maxAge, sameSite: "lax", httpOnly, secure } as const;
      headers.append("set-cookie", stringifySetCookie(cookie, { encode: encodeURIComponent }));
    }
  }
}
