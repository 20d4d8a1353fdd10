import type { JSX } from "preact";
import { loadBoard, wasHelped } from "../../../browser/flood/saved.ts";
import type { Session } from "../../../browser/flood/session.ts";
import { addDays, minutesToMidnight } from "../../../engine/flood/daily.ts";
import type { DailyGame, DailyStanding as Standing } from "../../../engine/flood/result.ts";
import { isInTime } from "../../../engine/flood/streak.ts";
import { type DayProps, useDay } from "../../today/use-day.ts";
import { useSearch } from "../use-search.ts";
import { DailyStanding } from "./DailyStanding.tsx";

function Solved(
  { session, standing, first }: { session: Session; standing: Standing; first: DailyGame },
): JSX.Element {
  const { found } = useSearch(session.solver, "solution");
  const best = { moves: found?.moves.length ?? first.target, proven: !!found?.optimal };
  return <DailyStanding standing={standing} first={first} best={best} />;
}

/** By morning, /daily leads past a game that was left at midnight. */
function Unfinished({ date, zone }: { date: string; zone: string }): JSX.Element | null {
  const path = `/daily/${date}`, { startedAt, report } = loadBoard(path) ?? {};
  if (!startedAt || report || wasHelped(path) || !isInTime(date, startedAt, zone, Date.now())) return null;
  return <a class="link mt-3 block" href={path}>Finish yesterday's game, and it counts toward your streak</a>;
}

function countdown(minutes: number): string {
  return minutes < 60
    ? `The next comes in ${minutes} min, at midnight.`
    : `The next comes in ${Math.floor(minutes / 60)} h ${minutes % 60} min, at midnight.`;
}

/** When the next daily board comes, the way to other days and to groups, and how everyone did. */
export function DailyCard({ session, ...server }: DayProps & { session: Session }): JSX.Element {
  const { date: today, zone, now } = useDay(server),
    standing = session.result.record.value?.daily,
    ready = session.ready.value;
  const date = session.link.path.slice(-10);
  return (
    <section class="daily-card card" aria-labelledby="daily">
      <h2 id="daily" class="heading">{date === today ? "Today's board" : `The board of ${date}`}</h2>
      <p class="text-sm text-muted">{countdown(minutesToMidnight(zone, now))}</p>
      <p class="ways mt-2 text-sm [&>*]:px-1">
        {date === today
          ? <a class="btn" href={`/daily/${addDays(date, -1)}`}>Yesterday</a>
          : <a class="btn" href="/daily">Today</a>}
        <a class="btn" href={date < today ? `/calendar?month=${date.slice(0, 7)}` : "/calendar"}>Calendar</a>
        <a class="btn" href="/groups">Groups</a>
      </p>
      {ready && date === today && <Unfinished date={addDays(date, -1)} zone={zone} />}
      {standing?.first && <Solved session={session} standing={standing} first={standing.first} />}
    </section>
  );
}
