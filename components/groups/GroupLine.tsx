import type { JSX } from "preact";
import { groupLink } from "../../engine/groups/links.ts";
import type { GroupSummary } from "../../engine/groups/view.ts";
import { say } from "../../words/say.ts";
import { FORWARD, Icon } from "../site/Icon.tsx";

function aboutGroup({ board, setter, members }: GroupSummary): string {
  if (!board) return say.groups.dailyLine({ members });
  return setter
    ? say.groups.challengeByLine({ name: setter, members })
    : say.groups.challengeLine({ members });
}

/** A group in the player's list, as a link to its page. */
export function GroupLine({ group }: { group: GroupSummary }): JSX.Element {
  const { id, title, news } = group;
  return (
    <a
      class="flex items-center gap-2 rounded-xl border-2 border-line bg-card px-3 py-2 hover:border-ink rtl:[&>svg]:mirrored"
      href={groupLink(id)}
    >
      <span class="min-w-0 flex-1 [overflow-wrap:anywhere]">
        <bdi class="notranslate font-bold">{title}</bdi>
        <span class="block text-sm text-muted">
          {aboutGroup(group)}
        </span>
      </span>
      {news && (
        <b class="rounded-full border-2 border-ink bg-accent px-2 text-xs text-on-accent" data-news>
          {say.groups.news}
        </b>
      )}
      <Icon d={FORWARD} />
    </a>
  );
}
