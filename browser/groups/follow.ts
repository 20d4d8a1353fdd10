/** Keeps a group's page up to date while someone is looking at it. */
import type { GroupView } from "../../engine/groups/view.ts";
import { startBackground } from "../site/background.ts";
import { growingPause, type Heard, poll } from "../site/poll.ts";
import { request } from "../site/request.ts";
import { followDay, playerDay } from "../today/day.ts";
import { news } from "../today/news.ts";

const FIRST_WAIT_MS = 5000;
/** A whole class may have the page open behind one address, and each change costs each page a read for each member. */
const WAIT_PER_MEMBER_MS = 250;
const LAST_WAIT_MS = 300_000;

/** The server draws the rest of the page from these: the invitation, the title and the founder's name. */
function frameOf({ id, title, members }: GroupView): string {
  return JSON.stringify([id, title, members.some(({ you }) => you), members[0].name]);
}

/** A reload would send a refused form again. */
function drawAgain(): void {
  location.replace(location.pathname + location.search);
}

/**
 * Asks less and less often while nothing changes, and not at all while the page is hidden. A page that `isToday` when
 * it opens goes on to each new day.
 */
export function followGroup(shown: GroupView, isToday: boolean, onView: (view: GroupView) => void): void {
  /** The player may have finished the board since the last answer, which the version does not always show. */
  let mayHavePlayed = false;

  /** With `unless`, the answer is empty if nothing has changed. */
  function apiUrl(action: string, unless: boolean): string {
    const params = new URLSearchParams();
    if (shown.date) params.set("date", isToday ? playerDay().date : shown.date);
    if (unless) params.set("unless", shown.version);
    return `/api/groups/${shown.id}${action}?${params}`;
  }

  async function noteSeen(): Promise<void> {
    if (!shown.news) return;
    await request(apiUrl("/seen", true), {});
    await news().refresh();
  }

  async function ask(woken: boolean): Promise<Heard | void> {
    const url = apiUrl("", !woken && !mayHavePlayed);
    mayHavePlayed = false;
    const outcome = await request<GroupView | undefined>(url);
    if (outcome.state === "later") return outcome;
    if (outcome.state === "refused") return [404, 410].includes(outcome.status) ? drawAgain() : undefined;
    if (!outcome.answer) return;
    if (frameOf(outcome.answer) !== frameOf(shown)) return drawAgain();
    onView(shown = outcome.answer);
    await noteSeen();
    return { changed: true };
  }

  function pause(quiet: number): number {
    const firstMs = Math.max(FIRST_WAIT_MS, WAIT_PER_MEMBER_MS * shown.members.length);
    return growingPause(firstMs, LAST_WAIT_MS, 1.5)(quiet);
  }

  noteSeen();
  const following = poll({ ask, pause, whileHidden: "rest" });
  if (isToday) {
    // A reload tomorrow must not bring today back.
    history.replaceState(history.state, "", location.pathname);
    followDay(({ date }) => date !== shown.date && following.poke());
  }
  startBackground().then((delivered) => {
    mayHavePlayed = delivered > 0;
    if (mayHavePlayed) following.poke();
  });
}
