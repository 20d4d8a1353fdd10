/** What a link to a board asks for: the board, and a position, a game to watch or a count to beat. */
import { InputError, quote } from "../errors.ts";
import { isGroupId } from "../groups/links.ts";
import type { Board } from "./board.ts";
import { MAX_MOVES } from "./limits.ts";
import { replay } from "./game.ts";
import { type BoardId, makeBoardPath, tidyPath } from "./path.ts";

/** What a friend's link adds to a board. It travels in the address, and from the first move in the saved game. */
export interface Challenge {
  /** The count to beat. */
  beat?: number;
  /** Whether that count was made with help. */
  withHelp?: boolean;
  /** The ID of the group that the player is invited to join after the game. */
  group?: string;
}

/** Plain JSON, since it is what the island starts from. */
export interface BoardLink extends Challenge {
  kind: BoardId["kind"];
  path: string;

  board: Board;
  level?: number;
  grade?: number;
  /** The position to play from. */
  moves?: string;
  /** How often the player went back on the way to `moves`. */
  undos?: number;
  /** The server saw the player reach `moves` themselves, by the forms. */
  own?: boolean;
  /** The forms' game began from a position that a link gave. */
  helped?: boolean;
  /** A game to watch. */
  replay?: string;
  /** Whether to open `replay` in the review. */
  review?: boolean;
  /** The address of an invitation that shows this board. It stays until the first move, to be reloaded or passed on. */
  invitation?: string;
}

/** A parameter's value, without the punctuation that a sentence leaves on the end of a link. */
function parameter(query: URLSearchParams | FormData, name: string): string | undefined {
  const value = query.get(name) ?? query.get(name.toUpperCase());
  return typeof value === "string" ? tidyPath(`=${value.trim()}`).slice(1) : undefined;
}

function parseBeat(text: string): number {
  const beat = /^\d+$/.test(text) ? Number(text) : 0;
  if (beat >= 1 && beat <= MAX_MOVES) return beat;
  throw new InputError("bad_challenge", `A count to beat is 1 to ${MAX_MOVES} moves, not ${quote(text)}.`, {
    reason: "badChallenge",
    most: MAX_MOVES,
    text: quote(text),
  });
}

/** Throws an `InputError` for moves that cannot be played. Parameters that are not ours are ignored. */
export function readBoardLink(id: BoardId, board: Board, query: URLSearchParams | FormData): BoardLink {
  const link: BoardLink = { kind: id.kind, path: makeBoardPath(id), board };
  if (id.kind === "level") link.level = id.level;
  if (id.kind === "puzzle") link.grade = id.grade;
  for (const name of ["moves", "replay"] as const) {
    const moves = parameter(query, name);
    if (moves === undefined) continue;
    replay(board, moves);
    link[name] = moves;
  }
  if (!link.replay) delete link.replay;
  else if (query.has("review")) link.review = true;
  if (query.has("undos")) link.undos = 1;
  if (query.has("helped")) link.helped = true;
  const beat = parameter(query, "beat");
  if (beat) link.beat = parseBeat(beat);
  if (beat && parameter(query, "with") === "help") link.withHelp = true;
  const group = parameter(query, "group");
  if (group && isGroupId(group)) link.group = group;
  return link;
}

/** Whether the link's position is one that the player did not reach alone, so that playing on from it is help. */
export function isGiven({ moves, own, helped }: BoardLink): boolean {
  return !!helped || !!moves && !own;
}

/** What each form hands on to the next, besides the moves. */
export function carriedQuery(link: BoardLink): string {
  return [challengeQuery(link), isGiven(link) && "helped=1"].filter(Boolean).join("&");
}

/** The challenge of a link, with what it leaves unsaid taken from the one that the board had before. */
export function challengeOf(link: Challenge, before: Challenge = {}): Challenge {
  const { beat, withHelp } = link.beat ? link : before;
  return { beat, withHelp, group: link.group ?? before.group };
}

/** A challenge as `readBoardLink` reads it, or "" if there is none. */
export function challengeQuery({ beat, withHelp, group }: Challenge): string {
  return [beat && `beat=${beat}`, withHelp && "with=help", group && `group=${group}`].filter(Boolean).join(
    "&",
  );
}

/** The address of the board at `path`, with a challenge on it. */
export function challengeLink(path: string, challenge: Challenge): string {
  const query = challengeQuery(challenge);
  return query ? `${path}?${query}` : path;
}
