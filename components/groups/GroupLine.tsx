import type { JSX } from "preact";
import { groupLink } from "../../engine/groups/links.ts";
import type { GroupSummary } from "../../engine/groups/view.ts";
import { count, isolated } from "../../engine/words.ts";
import { FORWARD, Icon } from "../site/Icon.tsx";

/** A group in the player's list, as a link to its page. */
export function GroupLine({ group }: { group: GroupSummary }): JSX.Element {
  const { id, title, board, setter, members, news } = group;
  const kind = !board ? "Daily group" : setter ? `Challenge by ${isolated(setter)}` : "Challenge";
  return (
    <a
      class="flex items-center gap-2 rounded-xl border-2 border-line bg-card px-3 py-2 hover:border-ink"
      href={groupLink(id)}
    >
      <span class="min-w-0 flex-1 [overflow-wrap:anywhere]">
        <bdi class="notranslate font-bold">{title}</bdi>
        <span class="block text-sm text-muted">
          {`${kind} · ${count(members, "member")}`}
        </span>
      </span>
      {news && (
        <b class="rounded-full border-2 border-ink bg-accent px-2 text-xs text-on-accent" data-news>New</b>
      )}
      <Icon d={FORWARD} />
    </a>
  );
}
