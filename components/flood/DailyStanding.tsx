import type { JSX } from "preact";
import type { DailyStanding as Standing } from "../../engine/flood/result.ts";
import { count } from "../../engine/words.ts";

const BARS = 14;

interface Props {
  standing: Standing;
  /** The player's count. */
  moves: number;
  /** The shortest line known. */
  best: { moves: number; proven: boolean };
}

/** The streak, and how everyone did on a day's board. The last bar gathers all the longer games. */
export function DailyStanding({ standing: { streak, histogram, counted }, moves, best }: Props): JSX.Element {
  const counts = Object.entries(histogram).map(([taken, games]) => [Number(taken), games]);
  const first = Math.min(moves, best.moves, ...counts.map(([taken]) => taken));
  const barOf = (taken: number): number => Math.min(taken - first, BARS - 1);
  const bars = new Array<number>(BARS).fill(0);
  for (const [taken, games] of counts) bars[barOf(taken)] += games;
  const tallest = Math.max(1, ...bars), total = bars.reduce((sum, games) => sum + games);
  const label = (bar: number): string => `${first + bar}${bar === BARS - 1 ? "+" : ""}`;

  return (
    <div class="mt-3 border-t-2 border-line pt-3" data-daily>
      <p class="flex justify-between gap-2 font-bold">
        <span>{`Streak: ${count(streak, "day")}`}</span>
        <span class="w-32" data-optimum>
          {`${best.proven ? "Optimum" : "Best found"}: ${best.moves}`}
        </span>
      </p>
      <ol
        class="mt-2 flex h-24 items-end gap-0.5 text-center text-[10px] text-muted"
        aria-label="Everyone's counts"
      >
        {bars.map((games, bar) => (
          <li key={bar} class={`min-w-0 flex-1 ${bar === barOf(moves) ? "font-extrabold text-ink" : ""}`}>
            <span class="sr-only">{`${count(games, "player")} took `}</span>
            <span class="block" aria-hidden="true">{games || ""}</span>
            <span
              class={`block rounded-t ${bar === barOf(moves) ? "bg-star" : games ? "bg-muted" : "bg-line"}`}
              style={`height:${2 + 58 * games / tallest}px`}
            />
            {label(bar)}
          </li>
        ))}
      </ol>
      <p class="mt-1 text-xs text-muted">
        {`Moves in ${count(total, "first game")} with no help, undo or restart, on the honor system. `}
        {counted ? "Yours is among them." : "This game is not among them."}
      </p>
    </div>
  );
}
