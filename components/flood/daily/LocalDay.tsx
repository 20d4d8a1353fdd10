import type { JSX } from "preact";
import { InlineScript } from "../../site/InlineScript.tsx";

/** It runs before any module has loaded, so it cannot ask browser/today/day.ts. */
function correctDay(drawn: string, now: number, isBoard: boolean): void {
  const hasCookie = (cookie: string): boolean => document.cookie.split("; ").includes(cookie);
  // A link to one day's board stays on that day. Only /daily, which leaves this fragment, asks for today's.
  const wantsToday = !isBoard || location.hash === "#today";
  if (isBoard && wantsToday) history.replaceState(history.state, "", location.pathname);

  const zone = `tz=${encodeURIComponent(Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC")}`;
  if (hasCookie(zone)) return;
  document.cookie = `${zone};path=/;samesite=lax;max-age=34560000`;
  const local = new Date(now - new Date(now).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  // Where cookies are blocked, asking again would never end.
  if (local === drawn || !wantsToday || !hasCookie(zone)) return;
  if (isBoard) location.replace("/daily");
  else location.reload();
}

interface Props {
  /** The date that the page takes for today. */
  today: string;
  /** The page is a board's, which stands for today only when /daily led to it. */
  isBoard?: boolean;
}

/**
 * On a first visit, and after a journey, the server has the wrong time zone. Before anything is painted, this tells it
 * the right one, and asks for the page again if that makes it another day.
 */
export function LocalDay({ today, isBoard = false }: Props): JSX.Element {
  return <InlineScript run={correctDay} args={[today, Date.now(), isBoard]} />;
}
