import { fetchGroupList } from "../../browser/groups/api.ts";
import { dateOfBoard } from "../../engine/flood/daily.ts";
import type { GroupSummary } from "../../engine/groups/view.ts";
import { groupLink } from "./words.ts";

export interface ScoreboardLink {
  href: string;
  label: string;
  /** The player came from this group's page, and has yet to join. */
  invited?: boolean;
}

/** Where a game on the board at `path` can be compared with others', if anywhere. */
export async function findScoreboard(path: string): Promise<ScoreboardLink | undefined> {
  const { groups = [], invitation } = await fetchGroupList() ?? {};
  const date = dateOfBoard(path);
  const follows = ({ board }: GroupSummary): boolean => board ? board === path : date !== undefined;
  const linkTo = ({ id, board }: GroupSummary): string => groupLink(id, board ? null : date);
  if (invitation && follows(invitation)) {
    return { href: linkTo(invitation), label: "Join the scoreboard", invited: true };
  }
  const [first, second] = groups.filter(follows);
  if (second) return { href: "/groups", label: "See your groups" };
  return first && { href: linkTo(first), label: "See the scoreboard" };
}
