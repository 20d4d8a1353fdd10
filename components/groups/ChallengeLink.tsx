/** What leads from a finished board to a group: a new challenge, or a scoreboard that has the board. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { hasGroups, invitedTo } from "../../browser/groups/list.ts";
import { lazy } from "../site/lazy.tsx";

/** It holds the whole form for joining a group, which a first visit has no use for. */
const ScoreboardWay = lazy(async () => (await import("./ScoreboardWay.tsx")).ScoreboardWay);

export const challengePath = (board: string): string => `/groups/new?board=${board}`;

/** The way to a new challenge on the board at `path`, among a finished game's tools. */
export function ChallengeLink({ path }: { path: string }): JSX.Element {
  return <a class="tool" href={challengePath(path)} rel="nofollow" data-challenge>Challenge a friend</a>;
}

/** In a result: the way to any scoreboard that has the board at `path`. */
export function GroupWays({ path }: { path: string }): JSX.Element | null {
  const [hasCompany, setHasCompany] = useState(false);
  useEffect(() => setHasCompany(hasGroups() || !!invitedTo()), []);
  if (!hasCompany) return null;
  return (
    <div class="ways group-ways">
      <ScoreboardWay path={path} />
    </div>
  );
}
