import type { JSX } from "preact";
import type { Day } from "../../browser/today/day.ts";
import { addDays, dateIn, mondayOf } from "../../engine/flood/daily.ts";
import { dayName } from "../../words/dates.ts";
import { dueTimeOfWeek } from "../../engine/flood/streak.ts";
import { groupLink } from "../../engine/groups/links.ts";
import type { GroupView } from "../../engine/groups/view.ts";
import { TOP_POINTS } from "../../engine/groups/weeks.ts";
import { sayDate } from "../../words/intl.ts";
import { say } from "../../words/say.ts";
import { Pager } from "../site/Pager.tsx";
import { Scoreboard } from "./Scoreboard.tsx";
import { weekName } from "./words.ts";

/** The way to each day of the week shown, and to the weeks on either side. */
function Days({ view, today }: { view: GroupView; today: string }): JSX.Element {
  const monday = mondayOf(view.date!), next = addDays(monday, 7), thisWeek = mondayOf(today);
  const linkTo = (date: string): string => `${groupLink(view.id, date === today ? null : date)}#scoreboard`;
  return (
    <>
      <Pager
        unit="week"
        earlier={linkTo(addDays(monday, -1))}
        later={next <= today ? linkTo(next === thisWeek ? today : next) : undefined}
      >
        {monday === thisWeek
          ? say.scoreboard.thisWeek
          : next === thisWeek
          ? say.scoreboard.lastWeek
          : weekName(monday)}
      </Pager>
      <p class="week day-tabs">
        {([0, 1, 2, 3, 4, 5, 6] as const).map((day) => {
          const date = addDays(monday, day), name = say.scoreboard.weekdays[day];
          if (date > today) return <span key={date}>{name}</span>;
          return (
            <a
              key={date}
              href={linkTo(date)}
              rel="nofollow"
              aria-current={date === view.date ? "date" : undefined}
            >
              <span aria-hidden="true">{name}</span>
              <span class="sr-only">{dayName(date)}</span>
            </a>
          );
        })}
      </p>
    </>
  );
}

function aboutClosing(monday: string, { date, zone, now }: Day): string {
  const closes = dueTimeOfWeek(monday), day = dayName(dateIn(zone, closes));
  if (closes <= now) return say.scoreboard.weekOver;
  if (monday >= mondayOf(date)) return say.scoreboard.weekRunning({ day });
  return say.scoreboard.weekClosing({ day });
}

/** A daily group's scoreboard: the moves of the day shown, and the points of its week. */
export function Week({ view, day }: { view: GroupView; day: Day }): JSX.Element {
  const date = view.date!;
  const moves = date === day.date
    ? say.scoreboard.movesToday
    : say.scoreboard.movesOn({ weekday: sayDate(date, { weekday: "short" }) });
  return (
    <Scoreboard view={view} week={{ header: <Days view={view} today={day.date} />, day: moves }}>
      <p>{aboutClosing(mondayOf(date), day)}</p>
      <details>
        <summary class="cursor-pointer py-2 font-bold text-ink">{say.scoreboard.pointsHeading}</summary>
        <ul class="list-disc ps-5">
          <li>{say.scoreboard.pointsFirstWin}</li>
          <li>{say.scoreboard.pointsFewest({ points: TOP_POINTS })}</li>
          <li>{say.scoreboard.pointsMore}</li>
          <li>{say.scoreboard.pointsHelp}</li>
        </ul>
      </details>
    </Scoreboard>
  );
}
