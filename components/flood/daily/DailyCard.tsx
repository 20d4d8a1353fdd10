import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { loadBoard, wasHelped } from "../../../browser/flood/saved.ts";
import type { Session } from "../../../browser/flood/session.ts";
import type { Day } from "../../../browser/today/day.ts";
import { news } from "../../../browser/today/news.ts";
import { addDays, minutesToMidnight } from "../../../engine/flood/daily.ts";
import { monthAndDay } from "../../../words/dates.ts";
import type { DailyGame, DailyStanding as Standing } from "../../../engine/flood/result.ts";
import { isInTime } from "../../../engine/flood/streak.ts";
import { stakeOf } from "../../../engine/player/stake.ts";
import { dayOfBoard } from "../../../engine/today/puzzle.ts";
import { lazy } from "../../site/lazy.tsx";
import { type DayProps, useDay } from "../../today/use-day.ts";
import { useSearch } from "../use-search.ts";
import { DailyStanding } from "./DailyStanding.tsx";
import { NewDay } from "./NewDay.tsx";
import { say } from "../../../words/say.ts";

const KeepOffer = lazy(async () => (await import("../../player/KeepOffer.tsx")).KeepOffer);

function Solved(
  { session, standing, first }: { session: Session; standing: Standing; first: DailyGame },
): JSX.Element {
  const { found } = useSearch(session.solver, "solution");
  const shortest = { moves: found?.moves.length ?? first.target, proven: !!found?.optimal };
  const stake = stakeOf({ streak: standing.streak });
  return (
    <>
      {stake && (
        <div class="[&>*]:mt-3">
          <KeepOffer stake={stake} />
        </div>
      )}
      <DailyStanding standing={standing} first={first} shortest={shortest} />
    </>
  );
}

/** By morning, /daily leads past a game that was left at midnight. */
function Unfinished({ date, zone, now }: Day): JSX.Element | null {
  const path = `/daily/${date}`, { startedAt, report } = loadBoard(path) ?? {};
  if (!startedAt || report || wasHelped(path) || !isInTime(date, startedAt, zone, now)) return null;
  return <a class="link mt-3 block" href={path}>{say.daily.finishYesterday}</a>;
}

function countdown(minutes: number): string {
  return minutes < 60
    ? say.daily.nextInMinutes({ minutes })
    : say.daily.nextInHours({ hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}

function heading(isPuzzle: boolean, date: string, today: string): string {
  if (date === today) return isPuzzle ? say.daily.todaysPuzzle : say.daily.todaysBoard;
  return isPuzzle
    ? say.daily.puzzleOf({ date: monthAndDay(date) })
    : say.daily.boardOf({ date: monthAndDay(date) });
}

function OtherDays({ date, today }: { date: string; today: string }): JSX.Element {
  return (
    <>
      {date === today
        ? <a class="link py-1" href={`/daily/${addDays(date, -1)}`}>{say.daily.yesterday}</a>
        : <a class="link py-1" href="/daily">{say.daily.playToday}</a>}
      <a class="link py-1" href={date < today ? `/calendar?month=${date.slice(0, 7)}` : "/calendar"}>
        {say.daily.calendar}
      </a>
    </>
  );
}

/** Which day this is, when the next comes, the way to other days, and how everyone did by the record's word. */
export function DailyCard({ session, ...server }: DayProps & { session: Session }): JSX.Element {
  const { date: today, zone, now } = useDay(server), { link, result } = session, ready = session.ready.value;
  const date = dayOfBoard(link.path)!, isPuzzle = link.kind === "puzzle";
  const standing = result.record.value?.daily, receipt = result.receipt.value;
  // The Today page shows this result, and without a network it has only the last news that it heard.
  useEffect(() => void (receipt && news().refresh()), [receipt]);
  return (
    <section class="daily-card card" aria-labelledby="daily">
      <h2 id="daily" class="heading">{heading(isPuzzle, date, today)}</h2>
      <p class="text-sm text-muted">{countdown(minutesToMidnight(zone, now))}</p>
      <p class="mt-1 flex flex-wrap gap-x-5 text-sm">
        {isPuzzle
          ? <a class="link py-1" href="/today">{say.daily.backToToday}</a>
          : <OtherDays date={date} today={today} />}
      </p>
      {ready && !isPuzzle && date === today && <Unfinished date={addDays(date, -1)} zone={zone} now={now} />}
      {ready && standing?.first && <Solved session={session} standing={standing} first={standing.first} />}
      {ready && <NewDay session={session} date={date} />}
    </section>
  );
}
