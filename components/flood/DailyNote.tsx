import type { JSX } from "preact";
import { addDays, dateIn, untilNextBoard } from "../../engine/flood/daily.ts";

interface Props {
  date: string;
  now: number;
  zone?: string;
}

/** When the next daily board comes, and the way to other days. */
export function DailyNote({ date, now, zone = "UTC" }: Props): JSX.Element {
  const today = dateIn(zone, now);
  return (
    <section class="card" aria-labelledby="daily">
      <h2 id="daily" class="heading">{date === today ? "Today's board" : `The board of ${date}`}</h2>
      <p class="text-sm text-muted">One board a day, the same for everyone. It changes at midnight.</p>
      <p class="text-sm font-bold">{`Next in ${untilNextBoard(zone, now)}`}</p>
      <p class="mt-2 flex flex-wrap justify-between gap-x-4 text-sm">
        <a class="link py-1" href={`/daily/${addDays(date, -1)}`}>Day before</a>
        {date < today && <a class="link py-1" href={`/daily/${addDays(date, 1)}`}>Day after</a>}
        {date !== today && <a class="link py-1" href="/daily">Today</a>}
      </p>
      <p class="ways">
        <a class="btn" href={`/calendar${date < today ? `?month=${date.slice(0, 7)}` : ""}`}>Calendar</a>
        <a class="btn" href="/groups">Groups</a>
      </p>
    </section>
  );
}
