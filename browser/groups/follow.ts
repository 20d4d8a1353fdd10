/** Keeps a group's page up to date while someone is looking at it. */
import type { GroupView } from "../../engine/groups/view.ts";
import { startBackground } from "../background.ts";
import { askGroups } from "./api.ts";
import { markNews } from "./news.ts";

const FIRST_WAIT_MS = 5000;
const LAST_WAIT_MS = 300_000;

/** The server draws the rest of the page from these: the invitation, the settings and the day. */
function frameOf({ id, date, members }: GroupView): string {
  return JSON.stringify([id, date, members.some(({ you }) => you), members[0].you]);
}

/** A reload would send a refused form again. */
function drawAgain(): void {
  location.replace(location.pathname + location.search);
}

/** Asks less and less often while nothing changes, and not at all while the page is hidden. */
export function followGroup(shown: GroupView, onView: (view: GroupView) => void): void {
  let waitMs = FIRST_WAIT_MS, timer: ReturnType<typeof setTimeout> | undefined;

  async function noteSeen(): Promise<void> {
    await askGroups(`/${shown.id}/seen`, {});
    await markNews();
  }

  async function refresh(): Promise<void> {
    const response = await askGroups(`/${shown.id}${location.search}`);
    if ([404, 410].includes(response.status)) return drawAgain();
    if (!response.ok) return;
    const view: GroupView = await response.json();
    if (frameOf(view) !== frameOf(shown)) return drawAgain();
    if (JSON.stringify(view.members) !== JSON.stringify(shown.members)) waitMs = FIRST_WAIT_MS;
    onView(shown = view);
    if (view.news) await noteSeen();
  }

  function schedule(): void {
    clearTimeout(timer);
    timer = setTimeout(poll, waitMs);
    waitMs = Math.min(1.5 * waitMs, LAST_WAIT_MS);
  }

  function poll(): void {
    if (!document.hidden) refresh().catch(() => {}).then(schedule);
  }

  function wake(): void {
    waitMs = FIRST_WAIT_MS;
    poll();
  }

  if (shown.news) noteSeen().catch(() => {});
  schedule();
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  startBackground().then((delivered) => delivered > 0 && wake());
}
