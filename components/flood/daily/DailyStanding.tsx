import type { JSX } from "preact";
import type { DailyGame, DailyStanding as Standing } from "../../../engine/flood/result.ts";
import { count } from "../../../engine/words.ts";

const BARS = 12;

function whetherCounted({ moves, histogram }: DailyGame): string {
  const taken = count(moves, "move");
  if (histogram === "in") return `Your first game took ${taken}. It is in the gold bar.`;
  return histogram === "out"
    ? `Your first game took ${taken}. Games with help, an undo or a restart are left out.`
    : `Your first game took ${taken}. It came from a file, so it was not added again.`;
}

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
  const own = barOf(first.moves);
  const fill = (bar: number): string => {
    if (bar === own && first.histogram === "in") return "bg-star";
    return bars[bar] ? "bg-muted" : "bg-line";
  };

  return (
    <div class="mt-4 border-t-2 border-line pt-3" data-daily>
      <p class="flex flex-wrap justify-between gap-x-4 font-extrabold">
        <span data-optimum>{`${shortest.proven ? "Fewest possible" : "Fewest found"}: ${fewest}`}</span>
        <span>{`Streak: ${count(streak, "day")}`}</span>
      </p>
      <ol
        class="mt-2 flex h-24 items-end gap-0.5 text-center text-[10px] text-muted"
        aria-label="Everyone's counts"
      >
        {bars.map((games, bar) => (
          <li key={bar} class={`min-w-0 flex-1 ${bar === own ? "font-extrabold text-ink" : ""}`}>
            <span class="sr-only">{`${count(games, "player")} took `}</span>
            <span class="block" aria-hidden="true">{games || ""}</span>
            <span
              class={`block rounded-t border border-transparent ${fill(bar)}`}
              style={`height:${2 + 58 * games / tallest}px`}
            />
            {`${fewest + bar}${bar === BARS - 1 ? "+" : ""}`}
          </li>
        ))}
      </ol>
      <p class="mt-1 text-xs text-muted">
        {total === 1 ? "1 player is on the chart so far." : `${total} players are on the chart so far.`}{" "}
        {whetherCounted(first)}
      </p>
    </div>
  );
}
