import { boardTitle, parseBoardPath } from "../../engine/flood/path.ts";
import { dare } from "../flood/words.ts";
import { type GroupView, rankBoard, type Score, setterOf } from "../../engine/groups/view.ts";
import { count, isolated } from "../../engine/words.ts";

export function titleOfBoard(path: string): string {
  return boardTitle(parseBoardPath(path));
}

/** What sets a win apart from a first, unaided try, or "" if nothing does. */
export function marksOf({ assisted, retried }: Score): string {
  return [assisted && "assisted", retried && "not first try"].filter(Boolean).join(", ");
}

export function challengeHeading(view: GroupView): string {
  const setter = setterOf(view);
  if (!setter) return "The challenge";
  if (setter.you) return "Your challenge";
  return `${isolated(setter.name)}${view.finished ? "'s challenge" : " challenges you"}`;
}

/** Who has the best result on the board shown. */
export function leadOf({ members }: GroupView): string {
  const leaders = rankBoard(members).filter(({ place }) => place === 1).map(({ member }) => member);
  if (leaders.length === 0) return "Nobody has won it yet.";
  const moves = count(leaders[0].moves!, "move"), you = leaders.some(({ you }) => you);
  if (leaders.length > 1) return `${you ? "You" : `${leaders.length} players`} share the lead with ${moves}.`;
  return `${you ? "You lead" : `${isolated(leaders[0].name)} leads`} with ${moves}.`;
}

/** The line with which a link to the group unfurls. */
export function invitationOf(view: GroupView): string {
  if (view.date) return `Join ${view.title} on the daily board`;
  const setter = setterOf(view);
  if (!setter) return `A challenge: ${view.title}`;
  return `${setter.name} challenges you${
    setter.moves ? ` to ${dare(view.board, setter.moves, setter.assisted)}` : ""
  }`;
}
