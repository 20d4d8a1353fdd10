import type { JSX } from "preact";
import { fillOf } from "../../engine/colors.ts";
import { LEVELS } from "../../engine/flood/ladder.ts";
import { formatNumber } from "./format.ts";
import type { Stats, Summary } from "../../engine/record/stats.ts";
import { sayList } from "../../words/intl.ts";
import { say } from "../../words/say.ts";

interface Figure {
  name: keyof typeof say.stats.figures;
  value: number;
  note: string;
}

/** Only all is 100%, and only none is 0%. */
function percent(part: number, whole: number): string {
  if (whole === 0) return say.stats.noWins;
  const rounded = Math.round(100 * part / whole);
  return say.stats.winShare({
    share: Math.min(Math.max(rounded, part > 0 ? 1 : 0), part < whole ? 99 : 100) / 100,
  });
}

/** The headline numbers, as tiles in the board's lighter colors. */
export function Figures({ stats }: { stats: Stats }): JSX.Element {
  const { played, wins, summaries, flood: { stars, streak } } = stats;
  const shares = summaries.map(({ kind, played }) =>
    say.stats.gamesOf({ games: played, game: say.names.games[kind] })
  );
  const figures: Figure[] = [
    { name: "games", value: played, note: sayList(shares, { style: "narrow" }) || say.stats.finished },
    { name: "wins", value: wins, note: percent(wins, played) },
    { name: "stars", value: stars, note: say.stats.starsOf({ most: 3 * LEVELS.length }) },
    { name: "streak", value: streak.current, note: say.stats.longest({ days: streak.longest }) },
  ];
  return (
    <dl class="grid grid-cols-2 gap-3 sm:grid-cols-4">
      {figures.map(({ name, value, note }, i) => (
        <div
          key={name}
          class="rounded-2xl border-2 border-ink px-4 py-3 text-[#111] shadow-key"
          style={{ background: fillOf([5, 2, 4, 6][i]) }}
        >
          <dt class="text-sm font-bold">{say.stats.figures[name]}</dt>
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
      {[["games", played] as const, ...figures].map(([name, value]) => (
        <div key={name}>
          <dt class="text-sm font-bold text-muted">{say.stats.figures[name]}</dt>
          <dd class="text-2xl font-extrabold">{formatNumber(value)}</dd>
        </div>
      ))}
    </dl>
  );
}
