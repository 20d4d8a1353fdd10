/** What leads from a finished board to a group: a new challenge, or a scoreboard that has the board. */
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { hasGroups, invitedTo, knownList, refreshList } from "../../browser/groups/list.ts";
import { dateOfBoard, groupLink } from "../../engine/groups/links.ts";
import type { GroupSummary } from "../../engine/groups/view.ts";
import { isolated } from "../../engine/words.ts";
import { JoinForm } from "./JoinForm.tsx";

function Answer({ group, name, main }: { group: GroupSummary; name: string; main: boolean }): JSX.Element {
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => card.current!.scrollIntoView({ block: "nearest" }), []);
  return (
    <div ref={card} class="answer">
      <h3 class="font-extrabold">{`Go on ${isolated(group.founder)}'s scoreboard`}</h3>
      <JoinForm id={group.id} name={name} label="Join" main={main} />
    </div>
  );
}

/** Where a game on the board at `path` can be compared with others', if anywhere. */
function ScoreboardWay({ path }: { path: string }): JSX.Element | null {
  const [list, setList] = useState(knownList);
  useEffect(() => {
    if (!list) refreshList().then(() => setList(knownList()));
  }, []);
  if (!list) return null;
  const { groups, invitation, name } = list, date = dateOfBoard(path);
  // After a daily board, the main button is Share.
  if (invitation?.board === path) return <Answer group={invitation} name={name} main={!date} />;
  if (date && invitation?.board === null) {
    return <a class="btn" href={groupLink(invitation.id, date)}>Join the group</a>;
  }
  const [first, second] = groups.filter(({ board }) => board ? board === path : date);
  if (!first) return null;
  return second
    ? <a class="btn" href="/groups">Your groups</a>
    : <a class="btn" href={groupLink(first.id, first.board ? null : date)}>Scoreboard</a>;
}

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
