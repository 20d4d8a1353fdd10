import type { JSX } from "preact";
import { GroupLine } from "../components/groups/GroupLine.tsx";
import { useNews } from "../components/today/use-news.ts";
import type { GroupSummary } from "../engine/groups/view.ts";

/** The player's groups, which follow the news. */
export default function GroupList(drawn: { groups: GroupSummary[]; drawnAt: number }): JSX.Element {
  const heard = useNews(drawn.drawnAt), { groups } = heard ?? drawn;
  if (groups.length === 0) {
    return (
      <p class="card">
        You are in no group yet. A daily group gives a family or a class one scoreboard for the daily board.
        To compare on any other board, finish it and choose "Challenge a friend".
      </p>
    );
  }
  return (
    <ul class="flex flex-col gap-2">
      {groups.map((group) => (
        <li key={group.id}>
          <GroupLine group={group} />
        </li>
      ))}
    </ul>
  );
}
