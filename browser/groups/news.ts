/** The mark in the menu, and on any link to /groups, while a group has news. */
import { setMark } from "../marks.ts";
import { fetchGroupList } from "./api.ts";

export async function markNews(): Promise<void> {
  const list = await fetchGroupList();
  if (!list) return;
  const count = list.groups.filter(({ news }) => news).length;
  setMark("/daily", count, "News in your groups");
  document.documentElement.toggleAttribute("data-group-news", count > 0);
}

/** Asks now, and whenever the player comes back to the page. It never polls. */
export function watchNews(): void {
  markNews();
  document.addEventListener("visibilitychange", () => document.hidden || markNews());
}
