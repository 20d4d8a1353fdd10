/** Marks on the entries of the site's menu for what waits for the player, and their sum as the installed app's badge. */
import type { Today } from "../../engine/today/today.ts";
import { say } from "../../words/say.ts";

export function drawMarks({ turns, news }: Today): void {
  // A table counts once, and its turn says more than its invitation.
  const waiting = new Map<string, string>(turns.map(({ path }) => [path, say.today.marks.turn]));
  for (const { kind, path } of news) {
    if (!waiting.has(path)) waiting.set(path, say.today.marks[kind === "removed" ? "group" : kind]);
  }

  document.querySelectorAll(".site-nav [data-mark]").forEach((mark) => mark.remove());
  for (const [path, label] of waiting) {
    const entry = document.querySelector(
      `.site-nav a[href="${path.startsWith("/groups") ? "/groups" : "/today"}"]`,
    );
    if (!entry) continue;
    let mark = entry.querySelector<HTMLElement>("[data-mark]");
    if (!mark) {
      mark = entry.appendChild(Object.assign(document.createElement("span"), { title: label }));
      mark.setAttribute("role", "img");
      mark.setAttribute("aria-label", label);
    }
    mark.dataset.mark = String(Number(mark.dataset.mark ?? 0) + 1);
  }
  document.documentElement.toggleAttribute("data-group-news", news.some(({ kind }) => kind === "group"));
  navigator.setAppBadge?.(waiting.size).catch(() => {});
}
