/** The `next` parameter: where to go on after pairing or signing in. */
import { InputError } from "../../engine/errors.ts";

const MAX_LENGTH = 300;
/** Any origin will do, since all that matters is whether the path leaves it. */
const SITE = "https://site.invalid";

/** `text` as a path that is safe to link or redirect to, or undefined if there is none. Throws if it leaves the site. */
export function parseNextPath(text: string | null): string | undefined {
  if (!text) return undefined;
  const url = text.startsWith("/") ? URL.parse(text, SITE) : null;
  const path = url?.origin === SITE ? url.href.slice(SITE.length) : "";
  // "/.//host" stays on the site, but comes out as "//host", which does not.
  if (/^\/(?!\/)/.test(path) && path.length <= MAX_LENGTH) return path;
  throw new InputError("bad_next", `"next" must be a path on this site, of up to ${MAX_LENGTH} characters.`, {
    reason: "badNext",
  });
}
