import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { hasGroups, wasInvited } from "../../browser/groups/cookies.ts";
import type { ScoreboardLink } from "./scoreboard-link.ts";

export const challengePath = (board: string): string => `/groups/new?board=${board}`;

/** Follows a game on the board at `path`: the way to a scoreboard that has this board, or else to a new challenge. */
export function ChallengeLink({ path }: { path: string }): JSX.Element {
  const [found, setFound] = useState<ScoreboardLink>();
  const link = useRef<HTMLAnchorElement>(null);
  useEffect(() => {
    if (!hasGroups() && !wasInvited()) return;
    import("./scoreboard-link.ts").then(({ findScoreboard }) => findScoreboard(path)).then(
      setFound,
      () => {},
    );
  }, []);
  useEffect(() => {
    if (found?.invited) link.current!.scrollIntoView({ block: "nearest" });
  }, [found]);
  return (
    <p class="ways mt-0">
      <a
        key={found?.href}
        ref={link}
        class={found?.invited ? "btn-main" : "btn"}
        href={found?.href ?? challengePath(path)}
        rel="nofollow"
        data-challenge
      >
        {found?.label ?? "Challenge a friend"}
      </a>
    </p>
  );
}
