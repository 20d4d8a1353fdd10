/** Keeps a group's page up to date while someone is looking at it. */
import type { GroupView } from "../../engine/groups/view.ts";
import { startBackground } from "../background.ts";
import { askGroups } from "./api.ts";
import { markNews } from "./news.ts";

const FIRST_WAIT_MS = 5000;
const LAST_WAIT_MS = 300_000;

const membershipOf = ({ id, members }: GroupView): string =>
  `${id} ${members.findIndex(({ you }) => you) >= 0}`;

/** Asks less and less often while nothing changes, and not at all while the page is hidden. */
export function followGroup(shown: GroupView, onView: (view: GroupView) => void): void {
  const query = shown.date ? `?date=${shown.date}` : "";
  let waitMs = FIRST_WAIT_MS, timer: ReturnType<typeof setTimeout> | undefined;

  async function noteSeen(): Promise<void> {
    await askGroups(`/${shown.id}/seen`, {});
    await markNews();
  }

  async function refresh(): Promise<void> {
    const response = await askGroups(`/${shown.id}${query}`);
    const view: GroupView | undefined = response.ok ? await response.json() : undefined;
    // The rest of the page is the server's to draw: the invitation, the settings, or why the group is gone.
    if (view ? membershipOf(view) !== membershipOf(shown) : [404, 410].includes(response.status)) {
      return location.reload();
    }
    if (!view) return;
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
