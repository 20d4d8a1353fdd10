import type { JSX } from "preact";
import { BarChart } from "../../record/BarChart.tsx";
import { counted, formatNumber } from "../../record/format.ts";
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

/** Moves over the target through time: lower is better. */
export function TrendChart({ chart: { unit, bars } }: { chart: ChartData }): JSX.Element {
  const half = Math.floor(bars.length / 2);
  const summary = half < 3
    ? `On average, ${average(bars)}.`
    : `Lately ${average(bars.slice(half))}; before that, ${average(bars.slice(0, half))}.`;
  const subject = unit === "win"
    ? "A bar for each recent win without help"
    : "A bar for each day on which you won without help";
  return (
    <BarChart
      name="Moves over target"
      bars={bars.map(({ date, over }) => ({ date, value: over, text: describe(over), met: over <= 0 }))}
      bottom={0}
      top={scaleOf(bars.map(({ over }) => over))}
      format={(over) => over > 0 ? `+${formatNumber(over)}` : "0"}
    >
      <b>{summary}</b> <span class="text-muted">{subject}. Lower is better.</span>
    </BarChart>
  );
}
