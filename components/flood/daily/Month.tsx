import type { JSX } from "preact";
import type { Rated } from "../../../engine/flood/attempt.ts";
import { addDays, weekdayOf } from "../../../engine/flood/daily.ts";
import { dayName, weekdays } from "../../../words/dates.ts";
import { Stars } from "../../site/Stars.tsx";
import { say } from "../../../words/say.ts";

export interface MonthProps {
  /** Like 2026-12. */
  month: string;
  today: string;
  /** The player's first win of each day won, and whether that day is in a streak. */
  days: Record<string, Rated & { streak: boolean }>;
}

function Day(
  { date, today, game }: { date: string; today: string; game?: MonthProps["days"][string] },
): JSX.Element {
  const number = <span class="day-number" aria-hidden="true">{Number(date.slice(8))}</span>;
  if (date > today && !game) return <span class="day">{number}</span>;

  return (
    <a
      class="day"
      href={`/daily/${date}`}
      rel="nofollow"
      aria-current={date === today ? "date" : undefined}
      data-date={date}
      data-played={game && (game.streak ? "streak" : "won")}
    >
      {number}
      <span class="sr-only">
        {game
          ? say.daily.dayWon({
            date: dayName(date),
            moves: game.moves,
            assisted: !!game.assisted,
            streak: game.streak,
          })
          : dayName(date)}
      </span>
      {game && <b aria-hidden="true">{game.moves}</b>}
      {game && <Stars count={game.stars} />}
    </a>
  );
}

/** A month of daily boards, with the player's result on each. */
export function Month({ month, today, days }: MonthProps): JSX.Element {
  const first = `${month}-01`;
  const dates = Array.from({ length: 31 }, (_, i) => addDays(first, i)).filter((date) =>
    date.startsWith(month)
  );
  return (
    <>
      <p class="week mt-3 text-muted" aria-hidden="true">
        {weekdays().map((name) => <b key={name}>{name}</b>)}
      </p>
      <ol class="week mt-1">
        {dates.map((date) => (
          <li key={date} style={date === first ? `grid-column:${weekdayOf(date) + 1}` : undefined}>
            <Day date={date} today={today} game={days[date]} />
          </li>
        ))}
      </ol>
    </>
  );
}
