/** The browser's requests about groups. */
import type { GroupList } from "../../engine/groups/view.ts";

const TIMEOUT_MS = 15_000;

/** GETs `path` under /api/groups, or POSTs `body` to it. */
export function askGroups(path: string, body?: unknown): Promise<Response> {
  const post = body !== undefined && { method: "POST", body: JSON.stringify(body) };
  return fetch(`/api/groups${path}`, { ...post, signal: AbortSignal.timeout(TIMEOUT_MS) });
}

/** Undefined while the server cannot be reached. */
export async function fetchGroupList(): Promise<GroupList | undefined> {
  try {
    const response = await askGroups("");
    return response.ok ? await response.json() : undefined;
  } catch {
    return undefined;
  }
}
