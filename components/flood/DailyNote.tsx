import type { JSX } from "preact";
import { addDays, untilNextBoard } from "../../engine/flood/daily.ts";
import { dateOf } from "../../engine/flood/path.ts";

/** When the next daily board comes, and the way to other days. */
export function DailyNote({ date, now }: { date: string; now: number }): JSX.Element {
  const today = dateOf(now);
  return (
    <section class="card" aria-labelledby="daily">
      <h2 id="daily" class="heading">{date === today ? "Today's board" : `The board of ${date}`}</h2>
      <p class="text-sm text-muted">
        One board a day, the same for everyone. The next comes in{" "}
        <b class="whitespace-nowrap text-ink">{untilNextBoard(now)}</b>, at 00:00 UTC.
      </p>
      <p class="mt-2 flex justify-between text-sm">
        <a class="link py-1" href={`/daily/${addDays(date, -1)}`}>Day before</a>
        {date < today && <a class="link py-1" href={`/daily/${addDays(date, 1)}`}>Day after</a>}
        {date < today && <a class="link py-1" href="/daily">Today</a>}
      </p>
    </section>
  );
}
