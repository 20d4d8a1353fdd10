import type { JSX } from "preact";
import { fillOf } from "../../engine/colors.ts";
import { LEVELS } from "../../engine/flood/ladder.ts";
import { counted, formatNumber } from "./format.ts";
import type { Stats, Summary } from "../../engine/record/stats.ts";

interface Figure {
  name: string;
  value: number;
  note: string;
}

/** Only all is 100%, and only none is 0%. */
function percent(part: number, whole: number): string {
  if (whole === 0) return "none yet";
  const rounded = Math.round(100 * part / whole);
  return `${Math.min(Math.max(rounded, part > 0 ? 1 : 0), part < whole ? 99 : 100)}% of games`;
}

/** The headline numbers, as tiles in the board's lighter colors. */
export function Figures({ stats }: { stats: Stats }): JSX.Element {
  const { played, wins, summaries, flood: { stars, streak } } = stats;
  const shares = summaries.map(({ title, played }) => `${formatNumber(played)} of ${title}`);
  const figures: Figure[] = [
    { name: "Games", value: played, note: shares.join(", ") || "finished" },
    { name: "Wins", value: wins, note: percent(wins, played) },
    { name: "Ladder stars", value: stars, note: `of ${3 * LEVELS.length}` },
    { name: "Daily streak", value: streak.current, note: `longest ${counted(streak.longest, "day")}` },
  ];
  return (
    <dl class="grid grid-cols-2 gap-3 sm:grid-cols-4">
      {figures.map(({ name, value, note }, i) => (
        <div
          key={name}
          class="rounded-2xl border-2 border-ink px-4 py-3 text-[#111] shadow-key"
          style={{ background: fillOf([5, 2, 4, 6][i]) }}
        >
          <dt class="text-sm font-bold">{name}</dt>
          <dd class="text-4xl font-extrabold tracking-tight" data-figure={name}>{formatNumber(value)}</dd>
          <dd class="text-sm font-medium">{note}</dd>
        </div>
      ))}
    </dl>
  );
}

export function SummaryFigures({ summary: { played, figures } }: { summary: Summary }): JSX.Element {
  return (
    <dl class="grid grid-cols-4 gap-2">
      {Object.entries({ Games: played, ...figures }).map(([name, value]) => (
        <div key={name}>
          <dt class="text-sm font-bold text-muted">{name}</dt>
          <dd class="text-2xl font-extrabold">{formatNumber(value)}</dd>
        </div>
      ))}
    </dl>
  );
}
