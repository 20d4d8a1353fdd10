import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { followGroup } from "../../browser/groups/follow.ts";
import type { GroupView } from "../../engine/groups/view.ts";
import { BoardCard } from "./BoardCard.tsx";
import { GroupSettings } from "./GroupSettings.tsx";
import { Joining } from "./Joining.tsx";
import { Scoreboard } from "./Scoreboard.tsx";
import { Week } from "./Week.tsx";

export interface GroupResultsProps {
  view: GroupView;
  today: string;
  /** The name to offer someone who has not joined. */
  name: string;
}

/** The part of a group's page that changes as its members play. */
export function GroupResults({ view: first, today, name }: GroupResultsProps): JSX.Element {
  const [view, setView] = useState(first);
  useEffect(() => followGroup(first, setView), []);
  const you = view.members.find((member) => member.you);
  return (
    <div class="flex min-w-0 flex-col gap-4" data-group={view.id}>
      {!you && <Joining view={view} name={name} />}
      <BoardCard view={view} today={today} />
      <Scoreboard view={view} />
      {view.date && <Week view={view} today={today} />}
      {you && <GroupSettings view={view} you={you} />}
    </div>
  );
}
