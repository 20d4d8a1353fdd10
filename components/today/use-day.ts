import { useLayoutEffect, useState } from "preact/hooks";
import { type Day, followDay, setClock } from "../../browser/today/day.ts";
import { dateIn } from "../../engine/flood/daily.ts";

/** The day as the server knew it when it drew a page. */
export interface DayProps {
  /** The server's time. */
  drawnAt: number;
  zone?: string;
}

/** The player's day, which starts as the server drew it and goes on from there. It draws again each minute. */
export function useDay({ drawnAt, zone = "UTC" }: DayProps): Day {
  const [day, setDay] = useState(() => ({ date: dateIn(zone, drawnAt), zone, now: drawnAt }));
  useLayoutEffect(() => {
    setClock(drawnAt);
    return followDay(setDay);
  }, []);
  return day;
}
