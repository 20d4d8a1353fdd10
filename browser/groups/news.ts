/** The mark in the menu, and on any link to /groups, while a group has news. */
import { groupLink } from "../../engine/groups/links.ts";
import type { GroupSummary } from "../../engine/groups/view.ts";
import { setMark } from "../site/marks.ts";
import { poll } from "../site/poll.ts";
import { hasGroups, knownList, refreshList, untilListIsDue } from "./list.ts";

/** Where the player changes their groups, or arrives after pairing a device. */
const CHANGING_PAGES = /^\/(groups|stats)\b/;
const LABEL = "News in your groups";

/** Returns the groups that have news. */
function drawMarks(): GroupSummary[] {
  const news = knownList()?.groups.filter(({ news }) => news) ?? [];
  setMark("/daily", news.length, LABEL);
  document.documentElement.toggleAttribute("data-group-news", news.length > 0);
  return news;
}

/** The marked entry leads to the daily board. There, a bubble leads on to the news, until the player does something else. */
function showBubble(news: GroupSummary[]): HTMLElement {
  const link = Object.assign(document.createElement("a"), {
    className: "news-bubble",
    href: news.length === 1 ? groupLink(news[0].id) : "/groups",
    textContent: LABEL,
  });
  document.querySelector("main")!.prepend(link);
  const dismiss = ({ target }: Event): unknown => target === link || link.remove();
  addEventListener("click", dismiss);
  addEventListener("keydown", (event) => ["Tab", "Shift"].includes(event.key) || dismiss(event));
  return link;
}

/** Asks at once, because the player has just done something in a group. */
export async function refreshNews(): Promise<void> {
  await refreshList(true);
  drawMarks();
}

/** Asks at most once for each time that the page is opened or woken, as soon as the list is due. */
export function startGroupNews(): void {
  // Stats is where a newly paired device arrives, with groups that it has not heard of.
  if (!hasGroups() && location.pathname !== "/stats") return;
  let bubble: HTMLElement | undefined, asked = CHANGING_PAGES.test(location.pathname);

  function draw(): void {
    const news = drawMarks();
    if (news.length === 0) bubble?.remove();
    else if (location.pathname.startsWith("/daily/")) bubble ??= showBubble(news);
  }

  draw();
  if (asked) refreshNews();
  poll({
    async ask(): Promise<void> {
      draw();
      asked = untilListIsDue() === 0;
      if (asked) await refreshList().then(draw);
    },
    pause: () => asked ? Infinity : untilListIsDue(),
    whileHidden: "rest",
  });
}
