import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { hasGroups, invitedTo } from "../../browser/groups/cookies.ts";
import { lazy } from "../site/lazy.tsx";

const ScoreboardWay = lazy(async () => (await import("./ScoreboardWay.tsx")).ScoreboardWay);

export const challengePath = (board: string): string => `/groups/new?board=${board}`;

/** Follows a game on the board at `path`: the way to any scoreboard that has this board, and to a new challenge. */
export function ChallengeLink({ path }: { path: string }): JSX.Element {
  const [hasCompany, setHasCompany] = useState(false);
  useEffect(() => setHasCompany(hasGroups() || !!invitedTo()), []);
  return (
    <div class="ways group-ways">
      {hasCompany && <ScoreboardWay path={path} />}
      <a class="btn" href={challengePath(path)} rel="nofollow" data-challenge>Challenge a friend</a>
    </div>
  );
}
