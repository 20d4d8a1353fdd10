/** The mark in the menu, and on any link to /groups, while a group has news. */
import { setMark } from "../site/marks.ts";
import { knownList, refreshList, untilListIsDue } from "./list.ts";
import { offerNews } from "./news-link.ts";

/** Where the player changes their groups, or arrives after linking a device. */
const CHANGING_PAGES = /^\/(groups|stats)\b/;

let timer: ReturnType<typeof setTimeout> | undefined;

function drawMarks(): void {
  const news = knownList()?.groups.filter(({ news }) => news) ?? [];
  setMark("/daily", news.length, "News in your groups");
  document.documentElement.toggleAttribute("data-group-news", news.length > 0);
  if (location.pathname.startsWith("/daily/")) offerNews(news);
}

/** Asks at once, because the player has just done something in a group. */
export async function refreshNews(): Promise<void> {
  await refreshList(true);
  drawMarks();
}

function askWhenDue(): void {
  clearTimeout(timer);
  if (document.hidden) return;
  drawMarks();
  const wait = untilListIsDue();
  if (wait > 0) timer = setTimeout(askWhenDue, wait);
  else refreshList().then(drawMarks);
}

/** Asks at most once for each time that the page is opened or comes back into view. It never polls. */
export function watchNews(): void {
  drawMarks();
  if (CHANGING_PAGES.test(location.pathname)) refreshNews();
  else askWhenDue();
  document.addEventListener("visibilitychange", askWhenDue);
}
