import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { followGroup } from "../../browser/groups/follow.ts";
import { MAX_MEMBERS } from "../../engine/groups/limits.ts";
import type { GroupView } from "../../engine/groups/view.ts";
import { BoardCard } from "./BoardCard.tsx";
import { JoinForm } from "./JoinForm.tsx";
import { Scoreboard } from "./Scoreboard.tsx";
import { Week } from "./Week.tsx";

export interface GroupResultsProps {
  view: GroupView;
  today: string;
  /** The name to offer someone who has not joined. */
  name: string;
}

function Joining({ view, name }: { view: GroupView; name: string }): JSX.Element {
  if (view.members.length >= MAX_MEMBERS) {
    return (
      <section class="notice" data-full>
        <h2 class="heading">This group is full</h2>
        <p>
          {`It has ${MAX_MEMBERS} members, which is the limit. You can still play the board and see how they did.`}
        </p>
      </section>
    );
  }
  return (
    <section class="card">
      <h2 class="heading">{view.date ? "Join this group" : "Go on the scoreboard"}</h2>
      <p class="mb-3 text-sm text-muted">
        {`Before or after you play. Anyone with this link will see your name and your ${
          view.date ? "daily results" : "result"
        }.`}
      </p>
      <JoinForm id={view.id} name={name} label="Join" main={view.finished} date={view.date} />
    </section>
  );
}

/** The part of a group's page that changes as its members play. */
export function GroupResults({ view: first, today, name }: GroupResultsProps): JSX.Element {
  const [view, setView] = useState(first);
  useEffect(() => followGroup(first, setView), []);
  return (
    <div class="flex min-w-0 flex-col gap-4" data-group={view.id}>
      <BoardCard view={view} today={today} />
      {!view.members.some(({ you }) => you) && <Joining view={view} name={name} />}
      <Scoreboard view={view} />
      {view.date && <Week view={view} today={today} />}
    </div>
  );
}
