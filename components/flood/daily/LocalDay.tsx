import type { JSX } from "preact";
import { InlineScript } from "../../site/InlineScript.tsx";

function correctDay(today: string, now: number, byRedirect: boolean): void {
  const hasCookie = (cookie: string): boolean => document.cookie.split("; ").includes(cookie);
  // A link to one day's board stays on that day. Only /daily, which leaves this cookie, asks for today's.
  const wantsToday = !byRedirect || hasCookie(`today=${today}`);
  if (byRedirect) document.cookie = "today=;path=/;max-age=0";

  const zone = `tz=${encodeURIComponent(Intl.DateTimeFormat().resolvedOptions().timeZone)}`;
  if (hasCookie(zone)) return;
  document.cookie = `${zone};path=/;samesite=lax;max-age=34560000`;
  const local = new Date(now - new Date(now).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  // Where cookies are blocked, asking again would never end.
  if (local === today || !wantsToday || !hasCookie(zone)) return;
  if (byRedirect) location.replace("/daily");
  else location.reload();
}

interface Props {
  /** The date that the page takes for today. */
  today: string;
  /** The page is a board's, which stands for today only when /daily led to it. */
  byRedirect?: boolean;
}

/**
 * On a first visit, and after a journey, the server has the wrong time zone. Before anything is painted, this tells it
 * the right one, and asks for the page again if that makes it another day.
 */
export function LocalDay({ today, byRedirect = false }: Props): JSX.Element {
  return <InlineScript run={correctDay} args={[today, Date.now(), byRedirect]} />;
}
