import { boardTitle, parseBoardPath } from "../../engine/flood/path.ts";
import { dare } from "../../engine/flood/puzzles.ts";
import { type GroupView, type Score, setterOf } from "../../engine/groups/view.ts";

/** A name within a sentence, isolated so that one written right to left cannot reorder the words around it. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}

export function titleOfBoard(path: string): string {
  return boardTitle(parseBoardPath(path));
}

/** What sets a win apart from a first, unaided try, or "" if nothing does. */
export function marksOf({ assisted, retried }: Score): string {
  return [assisted && "assisted", retried && "not first try"].filter(Boolean).join(", ");
}

/** The line with which a link to the group unfurls. */
export function invitationOf(view: GroupView): string {
  if (view.date) return `Join ${view.title} on the daily board`;
  const setter = setterOf(view);
  if (!setter) return `A challenge: ${view.title}`;
  return `${setter.name} challenges you${setter.moves ? ` to ${dare(view.board, setter.moves)}` : ""}`;
}

export function groupLink(id: string, date?: string | null): string {
  return `/groups/${id}${date ? `?date=${date}` : ""}`;
}
