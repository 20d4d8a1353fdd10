import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { followGroup } from "../../browser/groups/follow.ts";
import { dateIn } from "../../engine/flood/daily.ts";
import type { GroupView } from "../../engine/groups/view.ts";
import { KeepOffer } from "../player/KeepOffer.tsx";
import { GroupTables } from "../tables/GroupTables.tsx";
import { type DayProps, useDay } from "../today/use-day.ts";
import { BoardCard } from "./BoardCard.tsx";
import { GroupSettings } from "./GroupSettings.tsx";
import { Joining } from "./Joining.tsx";
import { Scoreboard } from "./Scoreboard.tsx";
import { Week } from "./Week.tsx";
import { WeekResult, WeeksWon } from "./Winners.tsx";

export interface GroupResultsProps extends DayProps {
  view: GroupView;
  /** The name to offer someone who has not joined. */
  name: string;
}

/** The part of a group's page that changes as its members play. */
export function GroupResults({ view: first, name, ...drawn }: GroupResultsProps): JSX.Element {
  const [view, setView] = useState(first), day = useDay(drawn);
  useEffect(() => followGroup(first, first.date === dateIn(drawn.zone ?? "UTC", drawn.drawnAt), setView), []);
  const you = view.members.find((member) => member.you);
  return (
    <div class="flex min-w-0 flex-col gap-4" data-group={view.id}>
      {!you && <Joining view={view} name={name} />}
      {view.closedWeek && <WeekResult view={view} week={view.closedWeek} />}
      <BoardCard view={view} today={day.date} />
      {view.date ? <Week view={view} day={day} /> : <Scoreboard view={view} />}
      <WeeksWon view={view} />
      {view.rivalries && view.members.length > 1 && (
        <GroupTables
          group={view.id}
          rivalries={view.rivalries}
        />
      )}
      {you && <KeepOffer stake="group" />}
      {you && <GroupSettings view={view} you={you} />}
    </div>
  );
}
