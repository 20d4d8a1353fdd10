/** Restoring an export and finishing a merge: many small requests, each safe to send again. */
import { checkIsText, InputError } from "../../engine/errors.ts";
import {
  EXPORT_FORMAT,
  EXPORT_VERSION,
  gamesOfExport,
  RESTORE_BYTES,
  RESTORE_GAMES,
  type RestoreReceipt,
} from "../../engine/record/export.ts";

export const MAX_FILE_MB = 200;
const ATTEMPTS = 6;

export type Post = <T>(url: string, body: unknown) => Promise<T>;

/** Posts JSON, and waits out a busy server, the rate limit or a short loss of the network. */
export async function postPatiently<T>(url: string, body: unknown): Promise<T> {
  for (let attempt = 1;; attempt++) {
    const response = await fetch(url, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    }).catch(() => undefined);
    const answer = await response?.json().catch(() => undefined);
    if (response?.ok && answer) return answer;
    const final = response && response.status < 500 && response.status !== 429 && answer?.error;
    if (final || attempt === ATTEMPTS) {
      throw new Error(answer?.error?.message ?? "The server cannot be reached.");
    }
    const seconds = Number(response?.headers.get("retry-after")) || attempt;
    await new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
  }
}

/** The games of an export file, each still unchecked. */
export function readExport(text: string): unknown[] {
  checkIsText(text);
  let value: unknown;
  try {
    value = JSON.parse(text.trim());
  } catch (error) {
    throw new InputError("bad_json", `The file is not JSON, or is cut short: ${(error as Error).message}.`);
  }
  return gamesOfExport(value);
}

/** How many games from `start` on fit one request. None, if the first is too large by itself. */
function batchSize(games: unknown[], start: number): number {
  // The rest of the request takes less than this.
  let bytes = 100;
  return games.slice(start, start + RESTORE_GAMES).filter((game) =>
    (bytes += new TextEncoder().encode(JSON.stringify(game)).length + 1) <= RESTORE_BYTES
  ).length;
}

/** In the receipt, `index` is a game's place in `games`. */
export async function restoreGames(
  games: unknown[],
  post: Post,
  onProgress: (done: number) => void,
): Promise<RestoreReceipt> {
  const total: RestoreReceipt = { added: 0, known: 0, refused: [] };
  for (let done = 0; done < games.length; onProgress(done)) {
    const size = batchSize(games, done);
    if (size === 0) {
      total.refused.push({ index: done++, message: `It is larger than ${RESTORE_BYTES / 1024} KB.` });
      continue;
    }
    const { added, known, refused } = await post<RestoreReceipt>("/api/restore", {
      format: EXPORT_FORMAT,
      version: EXPORT_VERSION,
      games: games.slice(done, done + size),
    });
    total.added += added;
    total.known += known;
    for (const { index, message } of refused) total.refused.push({ index: done + index, message });
    done += size;
  }
  return total;
}

export async function finishMerge(onProgress: (left: number) => void): Promise<void> {
  for (;;) {
    const { done, left } = await postPatiently<{ done: boolean; left: number }>("/api/merge", {});
    onProgress(left);
    if (done) return;
  }
}
