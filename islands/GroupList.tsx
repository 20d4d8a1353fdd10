import type { JSX } from "preact";
import { GroupLine } from "../components/groups/GroupLine.tsx";
import { useNews } from "../components/today/use-news.ts";
import type { GroupSummary } from "../engine/groups/view.ts";
import { say } from "../words/say.ts";

/** The player's groups, which follow the news. */
export default function GroupList(drawn: { groups: GroupSummary[]; drawnAt: number }): JSX.Element {
  const heard = useNews(drawn.drawnAt), { groups } = heard ?? drawn;
  if (groups.length === 0) {
    return (
      <div class="card flex flex-col gap-2">
        <h2 class="heading">{say.groups.noneHeading}</h2>
        <p>
          {say.groups.noneAbout}
        </p>
        <p class="text-muted">{say.groups.noneChallenge}</p>
      </div>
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
