/** Reading and setting cookies. Values are URL-encoded. */

/** The longest life that browsers allow. */
const MAX_AGE = 400 * 86_400;

/** The cookie's value, or undefined if it is absent or its encoding is broken. */
export function readCookie(req: Request, name: string): string | undefined {
  for (const pair of req.headers.get("cookie")?.split(";") ?? []) {
    const at = pair.indexOf("=");
    if (at < 0 || pair.slice(0, at).trim() !== name) continue;
    try {
      return decodeURIComponent(pair.slice(at + 1).trim());
    } catch {
      return undefined;
    }
  }
}

/** Sets a cookie for the whole site, or with null removes it. `origin` is the request's public origin. */
export function setCookie(
  headers: Headers,
  name: string,
  value: string | null,
  { origin, httpOnly }: { origin: string; httpOnly?: boolean },
): void {
  const life = `Max-Age=${value === null ? 0 : MAX_AGE}`;
  const flags = `${httpOnly ? "; HttpOnly" : ""}${origin.startsWith("https:") ? "; Secure" : ""}`;
  headers.append(
    "set-cookie",
    `${name}=${encodeURIComponent(value ?? "")}; Path=/; ${life}; SameSite=Lax${flags}`,
  );
}
