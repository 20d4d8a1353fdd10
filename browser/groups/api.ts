/** The browser's requests about groups. */

const TIMEOUT_MS = 15_000;

/** Sends a request to `path` under /api/groups. */
export function askGroups(path: string, method = "GET"): Promise<Response> {
  return fetch(`/api/groups${path}`, { method, signal: AbortSignal.timeout(TIMEOUT_MS) });
}
