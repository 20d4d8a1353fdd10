/** The marked entry of the menu leads to the daily board. There, a bubble under it leads on to the news. */
import { groupLink } from "../../engine/groups/links.ts";
import type { GroupSummary } from "../../engine/groups/view.ts";

let bubble: HTMLAnchorElement | undefined;

/** Shows it once on a page, until the player does something else. `groups` are those with news. */
export function offerNews(groups: GroupSummary[]): void {
  if (groups.length === 0) return bubble?.remove();
  if (bubble) return;
  const link = bubble = document.createElement("a");
  link.className = "news-bubble";
  link.href = groups.length === 1 ? groupLink(groups[0].id) : "/groups";
  link.textContent = "News in your groups";
  document.querySelector("main")!.prepend(link);
  const dismiss = ({ target }: Event): unknown => target === link || link.remove();
  addEventListener("click", dismiss);
  addEventListener("keydown", (event) => ["Tab", "Shift"].includes(event.key) || dismiss(event));
}
