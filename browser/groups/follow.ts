/** Keeps a group's page up to date while someone is looking at it. */
import type { GroupView } from "../../engine/groups/view.ts";
import { startBackground } from "../site/background.ts";
import { askGroups } from "./api.ts";
import { refreshNews } from "./news.ts";

const FIRST_WAIT_MS = 5000;
/** A whole class may have the page open behind one address, and each change costs each page a read for each member. */
const WAIT_PER_MEMBER_MS = 250;
const LAST_WAIT_MS = 300_000;

/** The server draws the rest of the page from these: the invitation, the founder's name and the day. */
function frameOf({ id, date, members }: GroupView): string {
  return JSON.stringify([id, date, members.some(({ you }) => you), members[0].name]);
}

/** A reload would send a refused form again. */
function drawAgain(): void {
  location.replace(location.pathname + location.search);
}

/** Asks less and less often while nothing changes, and not at all while the page is hidden. */
export function followGroup(shown: GroupView, onView: (view: GroupView) => void): void {
  const firstWait = (): number => Math.max(FIRST_WAIT_MS, WAIT_PER_MEMBER_MS * shown.members.length);
  let waitMs = firstWait(), timer: ReturnType<typeof setTimeout> | undefined;

  /** The day in the address, and unless the answer must be `whole`, the version that needs none. */
  function query(whole = false): string {
    const params = new URLSearchParams(location.search);
    if (!whole) params.set("unless", shown.version);
    return `?${params}`;
  }

  async function noteSeen(): Promise<void> {
    await askGroups(`/${shown.id}/seen${query()}`, "POST");
    await refreshNews();
  }

  async function refresh(whole: boolean): Promise<void> {
    const response = await askGroups(`/${shown.id}${query(whole)}`);
    if ([404, 410].includes(response.status)) return drawAgain();
    if (response.status !== 200) return;
    const view: GroupView = await response.json();
    if (frameOf(view) !== frameOf(shown)) return drawAgain();
    onView(shown = view);
    waitMs = firstWait();
    if (view.news) await noteSeen();
  }

  function schedule(): void {
    clearTimeout(timer);
    timer = setTimeout(() => poll(false), waitMs);
    waitMs = Math.min(1.5 * waitMs, LAST_WAIT_MS);
  }

  function poll(whole: boolean): void {
    if (!document.hidden) refresh(whole).catch(() => {}).then(schedule);
  }

  /** The player may have finished the board meanwhile, which the version does not always show. */
  const wake = (): void => poll(true);

  if (shown.news) noteSeen().catch(() => {});
  schedule();
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  startBackground().then((delivered) => delivered > 0 && wake());
}
