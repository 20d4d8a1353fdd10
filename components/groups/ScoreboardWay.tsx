import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { knownList, refreshList } from "../../browser/groups/list.ts";
import { dateOfBoard } from "../../engine/flood/daily.ts";
import { groupLink } from "../../engine/groups/links.ts";
import type { GroupSummary } from "../../engine/groups/view.ts";
import { JoinForm } from "./JoinForm.tsx";
import { isolated } from "./words.ts";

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
export function ScoreboardWay({ path }: { path: string }): JSX.Element | null {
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
