/** What the browser and the server agree on about the file that holds a player's record. */
import { InputError } from "../errors.ts";

export const EXPORT_FORMAT = "color-match";
export const EXPORT_VERSION = 1;

/** The most that one `POST /api/restore` takes. */
export const RESTORE_GAMES = 100;
export const RESTORE_BYTES = 512 * 1024;

export function notARecord(): InputError {
  const message =
    "This file is not a download from the Stats page. Look for one named like color-match-2026-12-25.json.";
  return new InputError("bad_export", message, { reason: "notARecord" });
}

/** The answer to `POST /api/restore`. */
export interface RestoreReceipt {
  added: number;
  /** Games that the record had already. */
  known: number;
  /** `index` is the game's place in the request, from 0. `message` is in English, and `text` in the reader's language. */
  refused: { index: number; message: string; text: string }[];
}

/** The games of an export, each still unchecked. Throws an `InputError` if `value` is no export. */
export function gamesOfExport(value: unknown): unknown[] {
  const { format, version, games } = Object(value);
  if (format !== EXPORT_FORMAT || !Array.isArray(games)) throw notARecord();
  if (version !== EXPORT_VERSION) {
    throw new InputError(
      "bad_version",
      `The file's "version" is not ${EXPORT_VERSION}, the only one that this site can read.`,
      { reason: "recordVersion", version: EXPORT_VERSION },
    );
  }
  return games;
}
