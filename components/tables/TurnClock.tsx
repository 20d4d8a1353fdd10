import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { awayMs, inUnits, type Pace } from "../../engine/tables/limits.ts";
import { sayAmount, sayNumber } from "../../words/intl.ts";
import { say } from "../../words/say.ts";

const HOUR = 3_600_000;
const URGENT_MS = 60_000;

/** Such as "4:32", or for a relaxed table "3 days". */
function clockText(ms: number): string {
  if (ms >= HOUR) return sayAmount(...inUnits(ms));
  const seconds = Math.ceil(ms / 1000);
  return `${sayNumber(Math.floor(seconds / 60))}:${sayNumber(seconds % 60, { minimumIntegerDigits: 2 })}`;
}

/** The time left before a bot may stand in. It is `first` until the page's script knows when that `ends`. */
export function TurnClock(
  { pace, first, ends }: { pace: Pace; first: number; ends: number | null },
): JSX.Element {
  const [, tick] = useState(0);
  const left = ends === null ? first : Math.max(0, ends - Date.now());
  useEffect(() => {
    if (left === 0) return;
    const timer = setTimeout(() => tick(Date.now()), left % 1000 || 1000);
    return () => clearTimeout(timer);
  });
  return (
    <p
      class="table-clock"
      role="timer"
      aria-label={say.tables.clock}
      data-clock
      data-urgent={left < Math.min(URGENT_MS, awayMs(pace) / 4) || undefined}
    >
      {clockText(left)}
    </p>
  );
}

/** Whether `time` has come. The component is drawn again when it does. */
export function useHasCome(time: number | null): boolean {
  const [come, setCome] = useState<number>();
  useEffect(() => {
    if (time === null) return;
    const timer = setTimeout(() => setCome(time), time - Date.now());
    return () => clearTimeout(timer);
  }, [time]);
  return time !== null && (time === come || time <= Date.now());
}
