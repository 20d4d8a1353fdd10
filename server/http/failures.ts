/** The one place where errors become statuses, sentences and log lines. */
import { InputError } from "../../engine/errors.ts";
import { StoreUnavailable } from "../../store/db.ts";
import { PlayerGone } from "../../store/player/players.ts";
import { type Refusal, sayError } from "../../words/error.ts";
import { say } from "../../words/say.ts";
import { HttpError } from "./responses.ts";

/** The status of each refusal that is not simply bad input. */
export const STATUSES: Record<string, number | undefined> = {
  bad_key: 403,
  bad_passkey: 403,
  not_seated: 403,
  not_your_turn: 403,
  not_founder: 403,
  not_opener: 403,
  not_member: 403,
  no_table: 404,
  no_group: 404,
  old_link: 404,
  stale_version: 409,
  not_started: 409,
  already_started: 409,
  not_finished: 409,
  not_away: 409,
  table_full: 409,
  seat_taken: 409,
  too_many_tables: 409,
  too_many_invitations: 409,
  group_full: 409,
  name_taken: 409,
  too_many_groups: 409,
  too_many_keys: 409,
  group_closed: 410,
  too_many_reactions: 429,
};

export function isApi(url: URL): boolean {
  return url.pathname.startsWith("/api/") || url.pathname === "/healthz";
}

export function refusalOf(req: Request, error: unknown): HttpError {
  if (error instanceof HttpError) return error;
  if (error instanceof InputError) {
    const nowhere = ["bad_level", "bad_grade", "bad_board"].includes(error.code);
    const status = STATUSES[error.code] ??
      (req.method === "POST" ? 422 : nowhere ? 404 : 400);
    return new HttpError(status, error.code, error.message, error.facts, status === 429 ? 3 : undefined);
  }
  if (error instanceof StoreUnavailable) {
    const message = "Saved games cannot be reached just now. Boards still play. Try again in a few seconds.";
    return new HttpError(503, "store_unavailable", message, { reason: "storeDown" }, 5);
  }
  if (error instanceof PlayerGone) {
    return new HttpError(409, "signed_out", "This device was just signed out. Reload the page.", {
      reason: "signedOut",
    });
  }
  return new HttpError(500, "internal", "The server hit a fault. Your saved games are safe.", {
    reason: "internal",
  });
}

/** The cause of any refusal, in the reader's language. */
export function sayRefusal(error: Refusal): string {
  const { server, player, groups, tables, record, backup, files } = say.errors;
  const { links, boards, flood, duel, azool, azoolMoves, transcripts, transcriptFiles, practice, formats } =
    say.gameErrors;
  const games = [
    links,
    boards,
    flood,
    duel,
    azool,
    azoolMoves,
    transcripts,
    transcriptFiles,
    practice,
    formats,
  ];
  return sayError(error, server, player, groups, tables, record, backup, files, ...games);
}

/** One line. It names the route's pattern and not the URL, which may hold a secret such as a link's. */
export function logFailure(req: Request, { route }: { route: string }, status: number, error: unknown): void {
  const cause = error instanceof Error ? status === 500 && error.stack || String(error) : String(error);
  const line = `${new Date().toISOString()} ${req.method} ${route || "(no route)"} ${status} ${cause}`;
  console.error(line.replace(/[\s\p{Cc}]+/gu, " ").replace(/\b[0-9a-f]{32}\b/g, "…").slice(0, 1500));
}
