import type { JSX } from "preact";
import { addDays, mondayOf } from "../../engine/flood/daily.ts";
import { dayName, monthAndDay, WEEKDAYS } from "../../engine/flood/date-words.ts";
import { groupLink } from "../../engine/groups/links.ts";
import { bestOfDays, type GroupView, rankWeek, type Score, TOP_POINTS } from "../../engine/groups/view.ts";
import { Pager } from "../site/Pager.tsx";
import { MemberLine, Ranking } from "./Ranking.tsx";

function DayScore({ score, day, best }: { score: Score; day: number; best: number }): JSX.Element {
  const { moves, assisted } = score;
  if (moves === null) return <span class="py-1 text-muted" aria-hidden="true">·</span>;
  const look = moves === best && !assisted ? "bg-accent font-extrabold text-on-accent" : "bg-line";
  return (
    <span class={`rounded-md py-1 ${look}`}>
      <span class="sr-only">{`${WEEKDAYS[day]}: `}</span>
      {`${moves}${assisted ? "*" : ""}`}
    </span>
  );
}

/** A daily group's standings for the week of the day shown, with the way to each of its days. */
export function Week({ view, today }: { view: GroupView; today: string }): JSX.Element {
  const monday = mondayOf(view.date!), best = bestOfDays(view.members);
  const dates = WEEKDAYS.map((_, day) => addDays(monday, day)), next = addDays(monday, 7);
  const weekLink = (date: string): string => `${groupLink(view.id, date)}#week`;
  return (
    <section id="week" class="card px-[16px]" data-week>
      <Pager
        unit="week"
        earlier={weekLink(addDays(monday, -1))}
        later={next <= today ? weekLink(next) : undefined}
      >
        {monday === mondayOf(today) ? "This week" : `Week of ${monthAndDay(monday)}`}
      </Pager>
      <p class="week mt-3">
        {dates.map((date, day) =>
          date > today ? <span key={date} class="py-2 text-muted">{WEEKDAYS[day].slice(0, 2)}</span> : (
            <a
              key={date}
              class={`link rounded-md py-2 ${date === view.date ? "bg-ink text-card no-underline" : ""}`}
              href={groupLink(view.id, date)}
              rel="nofollow"
              aria-current={date === view.date ? "date" : undefined}
            >
              <span aria-hidden="true">{WEEKDAYS[day].slice(0, 2)}</span>
              <span class="sr-only">{dayName(date)}</span>
            </a>
          )
        )}
      </p>
      <Ranking rows={rankWeek(view.members)}>
        {({ member, place, points }) => (
          <div data-points={points}>
            <MemberLine member={member} place={points ? place : undefined}>
              <b class="block text-xl font-extrabold leading-none text-ink">{points}</b>{" "}
              {points === 1 ? "point" : "points"}
            </MemberLine>
            {points > 0 && (
              <p class="week mb-0.5 mt-1.5">
                {member.week!.map((score, day) => (
                  <DayScore key={day} score={score} day={day} best={best[day]} />
                ))}
              </p>
            )}
          </div>
        )}
      </Ranking>
      <p class="text-sm text-muted">
        {`Each day's fewest moves score ${TOP_POINTS} points, and each move more costs one. ` +
          "Any win scores at least 1, which is all that an assisted one (*) gets."}
      </p>
    </section>
  );
}
