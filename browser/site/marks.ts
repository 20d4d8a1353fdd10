/** Marks on the entries of the site's menu, and their sum as the installed app's badge. */
import { onePerPage } from "./page.ts";

const counts = onePerPage(() => new Map<string, number>());

/** Marks the entry that leads to `path` while `count` things wait there. `label` says what, such as "Your turn". */
export function setMark(path: string, count: number, label: string): void {
  counts().set(path, count);
  const entry = document.querySelector(`.site-nav a[href="${path}"]`);
  entry?.querySelector("[data-mark]")?.remove();
  if (entry && count > 0) {
    const mark = Object.assign(document.createElement("span"), { title: label });
    mark.setAttribute("role", "img");
    mark.setAttribute("aria-label", label);
    mark.dataset.mark = String(count);
    entry.append(mark);
  }
  const total = [...counts().values()].reduce((sum, count) => sum + count);
  navigator.setAppBadge?.(total).catch(() => {});
}
