import type { JSX } from "preact";
import { fillOf } from "../../../engine/colors.ts";
import { counted, formatNumber } from "../../record/format.ts";
import { shortDate } from "../../../engine/flood/date-words.ts";
import type { ChartData } from "../../../engine/flood/stats.ts";

function describe(over: number): string {
  return over === 0
    ? "on target"
    : `${counted(Math.abs(over), "move")} ${over > 0 ? "over" : "under"} target`;
}

function average(bars: ChartData["bars"]): string {
  return describe(Math.round(10 * bars.reduce((sum, { over }) => sum + over, 0) / bars.length) / 10);
}

/** An even number to end the scale on. One wild game runs off the top rather than flatten the rest. */
function scaleOf(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const usual = sorted[Math.floor(0.9 * (sorted.length - 1))];
  return Math.max(4, 2 * Math.ceil(Math.min(sorted.at(-1)!, 3 * usual + 10) / 2));
}

/** A bar that runs off the scale fades out above it, so that it is not read as ending there. */
function barStyle(over: number, top: number): JSX.CSSProperties {
  if (over > top) return { height: "112%", background: "linear-gradient(transparent, var(--focus) 12%)" };
  return {
    height: `${Math.round(100 * Math.max(over, 0) / top)}%`,
    background: over <= 0 ? fillOf(2) : "var(--focus)",
  };
}

/** Moves over the target through time: lower is better. */
export function TrendChart({ chart: { unit, bars } }: { chart: ChartData }): JSX.Element {
  const top = scaleOf(bars.map(({ over }) => over));
  const half = Math.floor(bars.length / 2);
  const summary = half < 3
    ? `On average, ${average(bars)}.`
    : `Lately ${average(bars.slice(half))}; before that, ${average(bars.slice(0, half))}.`;
  const subject = unit === "win"
    ? "A bar for each recent win without help"
    : "A bar for each day on which you won without help";
  const [first, last] = [bars[0].date, bars.at(-1)!.date];
  return (
    <figure>
      <div class="mt-4 flex gap-2 text-xs text-muted">
        <div class="-my-2 flex flex-col justify-between text-right" aria-hidden="true">
          <span>+{formatNumber(top)}</span>
          <span>+{formatNumber(top / 2)}</span>
          <span>0</span>
        </div>
        <div
          class="relative flex h-36 min-w-0 flex-1 items-end gap-px border-b-2 border-t border-b-ink border-t-line sm:gap-0.5"
          role="img"
          aria-label={`Moves over target, oldest first: ${
            bars.map(({ over }) => formatNumber(over)).join(", ")
          }`}
        >
          <span class="absolute inset-x-0 top-1/2 border-t border-line" />
          {bars.map(({ date, over }, i) => (
            <span
              key={i}
              class="relative min-h-[5px] min-w-0 max-w-[2.5rem] flex-1 rounded-t"
              style={barStyle(over, top)}
              title={`${shortDate(date)}: ${describe(over)}`}
            />
          ))}
        </div>
      </div>
      <p class="mt-2 flex justify-between pl-6 text-xs text-muted">
        <span>{shortDate(first)}</span>
        {last !== first && <span>{shortDate(last)}</span>}
      </p>
      <figcaption class="mt-2 text-sm">
        <b>{summary}</b> <span class="text-muted">{subject}. Lower is better.</span>
      </figcaption>
    </figure>
  );
}
