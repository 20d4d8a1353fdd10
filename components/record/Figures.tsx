import type { JSX } from "preact";
import { COLOR_FILLS } from "../../engine/colors.ts";
import { LEVELS } from "../../engine/flood/ladder.ts";
import { counted, formatNumber } from "./format.ts";
import type { Stats } from "../../engine/record/stats.ts";

interface Figure {
  name: string;
  value: number;
  note: string;
}

function percent(part: number, whole: number): string {
  return whole === 0 ? "none yet" : `${Math.round(100 * part / whole)}% of games`;
}

/** The headline numbers, as tiles in the board's lighter colors. */
export function Figures({ stats: { played, wins, stars, streak, azool } }: { stats: Stats }): JSX.Element {
  const games = played + azool.played;
  const figures: Figure[] = [
    {
      name: "Games",
      value: games,
      note: azool.played ? `${formatNumber(azool.played)} of Azool` : "finished",
    },
    { name: "Wins", value: wins + azool.wins, note: percent(wins + azool.wins, games) },
    { name: "Ladder stars", value: stars, note: `of ${3 * LEVELS.length}` },
    { name: "Daily streak", value: streak.current, note: `longest ${counted(streak.longest, "day")}` },
  ];
  return (
    <dl class="grid grid-cols-2 gap-3 sm:grid-cols-4">
      {figures.map(({ name, value, note }, i) => (
        <div
          key={name}
          class="rounded-2xl border-2 border-ink px-4 py-3 text-[#111] shadow-key"
          style={{ background: COLOR_FILLS[[5, 2, 4, 6][i]] }}
        >
          <dt class="text-sm font-bold">{name}</dt>
          <dd class="text-4xl font-extrabold tracking-tight" data-figure={name}>{formatNumber(value)}</dd>
          <dd class="text-sm font-medium">{note}</dd>
        </div>
      ))}
    </dl>
  );
}

export function AzoolFigures({ azool }: Pick<Stats, "azool">): JSX.Element {
  const figures = {
    Games: azool.played,
    Wins: azool.wins,
    Average: azool.points / azool.played,
    Best: azool.best,
  };
  return (
    <dl class="grid grid-cols-4 gap-2">
      {Object.entries(figures).map(([name, value]) => (
        <div key={name}>
          <dt class="text-sm font-bold text-muted">{name}</dt>
          <dd class="text-2xl font-extrabold">{formatNumber(value)}</dd>
        </div>
      ))}
    </dl>
  );
}
