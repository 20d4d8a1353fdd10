import type { JSX } from "preact";
import type { Day } from "../../browser/today/day.ts";
import { addDays, dateIn, mondayOf, weekdayOf } from "../../engine/flood/daily.ts";
import { dayName, weekdays } from "../../words/dates.ts";
import { dueTimeOfWeek } from "../../engine/flood/streak.ts";
import { groupLink } from "../../engine/groups/links.ts";
import type { GroupView } from "../../engine/groups/view.ts";
import { TOP_POINTS } from "../../engine/groups/weeks.ts";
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
        {monday === thisWeek ? "This week" : next === thisWeek ? "Last week" : weekName(monday)}
      </Pager>
      <p class="week day-tabs">
        {weekdays("long").map((name, day) => {
          const date = addDays(monday, day);
          if (date > today) return <span key={date}>{name.slice(0, 2)}</span>;
          return (
            <a
              key={date}
              href={linkTo(date)}
              rel="nofollow"
              aria-current={date === view.date ? "date" : undefined}
            >
              <span aria-hidden="true">{name.slice(0, 2)}</span>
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
  if (closes <= now) return "This week is over, so new wins don't add points.";
  if (monday >= mondayOf(date)) return `The week ends on Sunday. The winner is named on ${day}.`;
  return `Late games can still come in. The winner is named on ${day}.`;
}

/** A daily group's scoreboard: the moves of the day shown, and the points of its week. */
export function Week({ view, day }: { view: GroupView; day: Day }): JSX.Element {
  const date = view.date!;
  const moves = date === day.date ? "Moves today" : `Moves ${weekdays("short")[weekdayOf(date)]}`;
  return (
    <Scoreboard view={view} week={{ header: <Days view={view} today={day.date} />, day: moves }}>
      <p>{aboutClosing(mondayOf(date), day)}</p>
      <details>
        <summary class="cursor-pointer py-2 font-bold text-ink">How points work</summary>
        <ul class="list-disc pl-5">
          <li>Only your first win of each day counts.</li>
          <li>{`The fewest moves get ${TOP_POINTS} points.`}</li>
          <li>One move more gets one point less, but every win gets at least 1.</li>
          <li>A win with help gets 1 point.</li>
        </ul>
      </details>
    </Scoreboard>
  );
}
