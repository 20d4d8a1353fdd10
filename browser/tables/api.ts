/** Requests to a table's API. */

/** The server's own refusal. Any other failure says nothing about whether the request was carried out. */
export class Refusal extends Error {
  constructor(readonly status: number, readonly code: string, message: string) {
    super(message);
  }
}

const ANSWER_MS = 10_000;

export const TABLES_API = "/api/azool/tables";

export const tableApi = (id: string, action?: string): string =>
  `${TABLES_API}/${id}${action ? `/${action}` : ""}`;

/** GETs `url`, or POSTs `body` to it. */
export async function request<T>(url: string, body?: unknown): Promise<T> {
  const response = await fetch(url, {
    signal: AbortSignal.timeout(ANSWER_MS),
    ...(body !== undefined &&
      { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) }),
  });
  const answer = await response.json();
  if (response.ok) return answer;
  throw new Refusal(response.status, answer.error.code, answer.error.message);
}
