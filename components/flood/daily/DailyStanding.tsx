import type { JSX } from "preact";
import type { DailyGame, DailyStanding as Standing } from "../../../engine/flood/result.ts";
import { say } from "../../../words/say.ts";

const BARS = 12;

interface Props {
  standing: Standing;
  /** The player's first game on the board. */
  first: DailyGame;
  /** The shortest line known. */
  shortest: { moves: number; proven: boolean };
}

/** The streak, and how everyone did on a day's board. The last bar gathers all the longer games. */
export function DailyStanding({ standing: { streak, histogram }, first, shortest }: Props): JSX.Element {
  const counts = Object.entries(histogram).map(([taken, games]) => [Number(taken), games]);
  const fewest = Math.min(first.moves, shortest.moves, ...counts.map(([taken]) => taken));
  const barOf = (taken: number): number => Math.min(taken - fewest, BARS - 1);
  const bars = new Array<number>(BARS).fill(0);
  for (const [taken, games] of counts) bars[barOf(taken)] += games;
  const tallest = Math.max(1, ...bars), total = bars.reduce((sum, games) => sum + games);
  const movesOf = (bar: number): string => `${fewest + bar}${bar === BARS - 1 ? "+" : ""}`;
  const own = barOf(first.moves);
  const fill = (bar: number): string => {
    if (bar === own && first.histogram === "in") return "bg-star";
    return bars[bar] ? "bg-muted" : "bg-line";
  };

  return (
    <div class="mt-4 border-t-2 border-line pt-3" data-daily>
      <p class="flex flex-wrap justify-between gap-x-4 font-extrabold">
        <span data-optimum>
          {shortest.proven
            ? say.daily.fewestPossible({ moves: fewest })
            : say.daily.fewestFound({ moves: fewest })}
        </span>
        <span>{say.daily.streak({ days: streak })}</span>
      </p>
      <ol
        class="mt-2 flex h-24 items-end gap-0.5 text-center text-[10px] text-muted"
        dir="ltr"
        aria-label={say.daily.chart}
      >
        {bars.map((games, bar) => (
          <li key={bar} class={`min-w-0 flex-1 ${bar === own ? "font-extrabold text-ink" : ""}`}>
            <span class="sr-only">{say.daily.bar({ players: games, moves: movesOf(bar) })}</span>
            <span class="block" aria-hidden="true">{games || ""}</span>
            <span
              class={`block rounded-t border border-transparent ${fill(bar)}`}
              style={`height:${2 + 58 * games / tallest}px`}
            />
            <span aria-hidden="true">{movesOf(bar)}</span>
          </li>
        ))}
      </ol>
      <p class="mt-1 text-xs text-muted">
        {say.daily.onChart({ players: total })} {say.daily.firstGame[first.histogram](first)}
      </p>
    </div>
  );
}
