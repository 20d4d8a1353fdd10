import type { JSX } from "preact";
import type { GroupSummary } from "../../engine/groups/view.ts";
import { count } from "../../engine/words.ts";
import { FORWARD, Icon } from "../site/Icon.tsx";
import { groupLink } from "./words.ts";

/** A link to a group's page, on `date` if it follows the daily board. */
export function GroupLine({ group, date }: { group: GroupSummary; date?: string }): JSX.Element {
  const { id, title, board, members, news } = group;
  return (
    <a
      class="flex items-center gap-2 rounded-xl border-2 border-line bg-card px-3 py-2 hover:border-ink"
      href={groupLink(id, board ? null : date)}
    >
      <span class="min-w-0 flex-1 [overflow-wrap:anywhere]">
        <bdi class="font-bold" translate={false}>{title}</bdi>
        <span class="block text-sm text-muted">
          {`${board ? "Challenge" : "Daily group"} · ${count(members, "member")}`}
        </span>
      </span>
      {news && (
        <b class="rounded-full border-2 border-ink bg-accent px-2 text-xs text-on-accent" data-news>New</b>
      )}
      <Icon d={FORWARD} />
    </a>
  );
}
