import type { JSX } from "preact";
import { addDays } from "../../engine/flood/daily.ts";
import type { Today } from "../../engine/today/today.ts";
import { sayDate } from "../../words/intl.ts";
import { say } from "../../words/say.ts";

type Props = Pick<Today, "date" | "streak" | "streakDays" | "daily">;

function encouragement({ date, streak, streakDays, daily }: Props): string {
  if (streakDays.includes(date)) return say.today.seeYou;
  if (daily.moves !== null) return say.today.midnight;
  return streak > 0 ? say.today.keepStreak : say.today.winToday;
}

/** The streak and the last seven days, as a link to the calendar. */
export function Streak(props: Props): JSX.Element {
  const { date, streak, streakDays } = props;
  return (
    <a class="today-streak" href="/calendar" data-streak={streak}>
      <span>
        <b>{streak > 0 ? say.today.streak({ days: streak }) : say.today.startStreak}</b>{" "}
        <small>{encouragement(props)}</small>
      </span>
      <span class="today-week" aria-hidden="true">
        {Array.from({ length: 7 }, (_, i) => addDays(date, i - 6)).map((day) => (
          <i key={day} data-won={streakDays.includes(day) || undefined}>
            {sayDate(day, { weekday: "narrow" })}
          </i>
        ))}
      </span>
    </a>
  );
}
