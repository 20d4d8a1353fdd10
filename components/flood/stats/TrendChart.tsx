import type { JSX } from "preact";
import { BarChart } from "../../record/BarChart.tsx";
import type { ChartData } from "../../../engine/flood/stats.ts";
import { say } from "../../../words/say.ts";
import { sayNumber } from "../../../words/intl.ts";

/** How far a count is from its target, to a tenth of a move. */
function gapOf(over: number): { side: string; moves: number } {
  const moves = Math.round(10 * Math.abs(over)) / 10;
  return { side: moves === 0 ? "on" : over > 0 ? "over" : "under", moves };
}

function summaryOf(bars: ChartData["bars"]): string {
  const average = (some: typeof bars): number => some.reduce((sum, { over }) => sum + over, 0) / some.length;
  const half = Math.floor(bars.length / 2);
  if (half < 3) return say.floodStats.average(gapOf(average(bars)));
  const before = gapOf(average(bars.slice(0, half)));
  return say.floodStats.lately({
    ...gapOf(average(bars.slice(half))),
    sideBefore: before.side,
    movesBefore: before.moves,
  });
}

/** An even number to end the scale on. One wild game runs off the top rather than flatten the rest. */
function scaleOf(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const usual = sorted[Math.floor(0.9 * (sorted.length - 1))];
  return Math.max(4, 2 * Math.ceil(Math.min(sorted.at(-1)!, 3 * usual + 10) / 2));
}

/** Moves over the target through time: lower is better. */
export function TrendChart({ chart: { unit, bars } }: { chart: ChartData }): JSX.Element {
  return (
    <BarChart
      name={say.floodStats.trend}
      bars={bars.map(({ date, over }) => ({
        date,
        value: over,
        text: say.floodStats.bar(gapOf(over)),
        met: over <= 0,
      }))}
      bottom={0}
      top={scaleOf(bars.map(({ over }) => over))}
      format={(over) => over > 0 ? `+${sayNumber(over)}` : "0"}
    >
      <b>{summaryOf(bars)}</b> <span class="text-muted">{say.floodStats.legend[unit]}</span>
    </BarChart>
  );
}
