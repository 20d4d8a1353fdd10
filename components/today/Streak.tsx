import type { JSX } from "preact";
import { addDays, weekdayOf } from "../../engine/flood/daily.ts";
import { weekdays } from "../../words/dates.ts";
import type { Today } from "../../engine/today/today.ts";

type Props = Pick<Today, "date" | "streak" | "streakDays" | "daily">;

function encouragement({ date, streak, streakDays, daily }: Props): string {
  if (streakDays.includes(date)) return "See you tomorrow!";
  if (daily.moves !== null) return "A new board comes at midnight.";
  return streak > 0 ? "Win today to keep it." : "Win today's board.";
}

/** The streak and the last seven days, as a link to the calendar. */
export function Streak(props: Props): JSX.Element {
  const { date, streak, streakDays } = props;
  return (
    <a class="today-streak" href="/calendar" data-streak={streak}>
      <span>
        <b>{streak > 0 ? `${streak}-day streak` : "Start a streak"}</b> <small>{encouragement(props)}</small>
      </span>
      <span class="today-week" aria-hidden="true">
        {Array.from({ length: 7 }, (_, i) => addDays(date, i - 6)).map((day) => (
          <i key={day} data-won={streakDays.includes(day) || undefined}>
            {weekdays("narrow")[weekdayOf(day)]}
          </i>
        ))}
      </span>
    </a>
  );
}
