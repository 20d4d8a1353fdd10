/** Restoring an export and finishing a merge: many small requests, each safe to send again. */
import { InputError } from "../../engine/errors.ts";
import {
  EXPORT_FORMAT,
  EXPORT_VERSION,
  gamesOfExport,
  notARecord,
  RESTORE_BYTES,
  RESTORE_GAMES,
  type RestoreReceipt,
} from "../../engine/record/export.ts";
import { type Heard, poll } from "../site/poll.ts";
import { request } from "../site/request.ts";
import { say } from "../../words/say.ts";

export const MAX_FILE_MB = 200;
const ATTEMPTS = 6;
/** A batch of games is large, and waits for its turn to be replayed. */
const DEADLINE_MS = 120_000;

export type Post = <T>(url: string, body: unknown) => Promise<T>;

/** Posts what is safe to repeat, and waits out a busy server, the rate limit or a short loss of the network. */
export function postPatiently<T>(url: string, body: unknown, most = ATTEMPTS): Promise<T> {
  return new Promise((resolve, reject) => {
    let attempts = 0;
    const trying = poll({
      async ask(): Promise<Heard | void> {
        const outcome = await request<T>(url, body, { deadlineMs: DEADLINE_MS });
        if (outcome.state === "later" && ++attempts < most) return outcome;
        trying.stop();
        if (outcome.state === "answered") resolve(outcome.answer);
        else reject(new Error(outcome.message ?? say.stats.unreachable));
      },
      pause: (failures) => 1000 * failures,
      whileHidden: "ask",
    });
    trying.poke();
  });
}

/** The games of an export file, each still unchecked. */
export function readExport(text: string): unknown[] {
  let value: unknown;
  try {
    value = JSON.parse(text.trim());
  } catch {
    if (!text.includes(`"${EXPORT_FORMAT}"`)) throw notARecord();
    throw new InputError("bad_json", "The file is damaged or cut short.", { reason: "damagedRecord" });
  }
  return gamesOfExport(value);
}

/** How many games from `start` on fit one request. None, if the first is too large by itself. */
function batchSize(games: unknown[], start: number): number {
  // The rest of the request takes less than this.
  let bytes = 200;
  return games.slice(start, start + RESTORE_GAMES).filter((game) =>
    (bytes += new TextEncoder().encode(JSON.stringify(game)).length + 1) <= RESTORE_BYTES
  ).length;
}

/** In the receipt, `index` is a game's place in `games`. A restore that goes on from an earlier one has its `restoreId`. */
export async function restoreGames(
  games: unknown[],
  post: Post,
  onProgress: (done: number) => void,
  restoreId = String(Math.random()),
): Promise<RestoreReceipt> {
  const total: RestoreReceipt = { added: 0, known: 0, refused: [] };
  for (let done = 0; done < games.length; onProgress(done)) {
    const size = batchSize(games, done);
    if (size === 0) {
      const kilobytes = RESTORE_BYTES / 1024, message = `It is larger than ${kilobytes} KB.`;
      total.refused.push({ index: done++, message, text: say.errors.largeGame({ kilobytes }) });
      continue;
    }
    const { added, known, refused } = await post<RestoreReceipt>("/api/restore", {
      format: EXPORT_FORMAT,
      version: EXPORT_VERSION,
      restoreId,
      games: games.slice(done, done + size),
    });
    total.added += added;
    total.known += known;
    for (const game of refused) total.refused.push({ ...game, index: done + game.index });
    done += size;
  }
  return total;
}

/** The record as a file, or undefined unless all of it arrives. */
export async function fetchExport(): Promise<File | undefined> {
  try {
    const response = await fetch("/api/export");
    // An error, or a captive portal's page, names no file.
    const name = response.headers.get("content-disposition")?.split('"')[1];
    if (name) return new File([await response.blob()], name, { type: "application/json" });
  } catch {
    return undefined;
  }
}

export async function finishMerge(onProgress: (left: number) => void): Promise<void> {
  for (;;) {
    const { done, left } = await postPatiently<{ done: boolean; left: number }>("/api/merge", {});
    onProgress(left);
    if (done) return;
  }
}
