import type { ComponentChildren, JSX } from "preact";
import { addDays, dateIn, untilNextBoard } from "../../../engine/flood/daily.ts";

interface Props {
  date: string;
  now: number;
  zone?: string;
  /** The standing, once the player has one. */
  children?: ComponentChildren;
}

/** When the next daily board comes, and the way to other days and to groups. */
export function DailyNote({ date, now, zone = "UTC", children }: Props): JSX.Element {
  const today = dateIn(zone, now);
  return (
    <section class="card" aria-labelledby="daily">
      <h2 id="daily" class="heading">{date === today ? "Today's board" : `The board of ${date}`}</h2>
      <p class="text-sm text-muted">{`The next comes in ${untilNextBoard(zone, now)}, at midnight.`}</p>
      <p class="ways mt-2 text-sm [&>*]:px-1">
        {date === today
          ? <a class="btn" href={`/daily/${addDays(date, -1)}`}>Yesterday</a>
          : <a class="btn" href="/daily">Today</a>}
        <a class="btn" href={date < today ? `/calendar?month=${date.slice(0, 7)}` : "/calendar"}>Calendar</a>
        <a class="btn" href="/groups">Groups</a>
      </p>
      {children}
    </section>
  );
}
