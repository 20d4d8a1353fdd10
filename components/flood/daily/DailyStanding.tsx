import type { JSX } from "preact";
import type { DailyGame, DailyStanding as Standing } from "../../../engine/flood/result.ts";
import { count } from "../../../engine/words.ts";

const BARS = 12;

/** How a sentence that begins "Your first game" ends. */
const WHETHER_COUNTED: Record<DailyGame["histogram"], string> = {
  in: "is among them.",
  out: "had one of those, and is not among them.",
  restored: "came from a file. It was counted if you played it on this site, and is not counted twice.",
};

interface Props {
  standing: Standing;
  /** The player's first game on the board. */
  first: DailyGame;
  /** The shortest line known. */
  best: { moves: number; proven: boolean };
}

/** The streak, and how everyone did on a day's board. The last bar gathers all the longer games. */
export function DailyStanding({ standing: { streak, histogram }, first, best }: Props): JSX.Element {
  const counts = Object.entries(histogram).map(([taken, games]) => [Number(taken), games]);
  const fewest = Math.min(first.moves, best.moves, ...counts.map(([taken]) => taken));
  const barOf = (taken: number): number => Math.min(taken - fewest, BARS - 1);
  const bars = new Array<number>(BARS).fill(0);
  for (const [taken, games] of counts) bars[barOf(taken)] += games;
  const tallest = Math.max(1, ...bars), total = bars.reduce((sum, games) => sum + games);
  const own = barOf(first.moves);
  const fill = (bar: number): string => {
    if (bar === own) return "bg-star";
    return bars[bar] ? "bg-muted" : "bg-line";
  };

  return (
    <div class="mt-4 border-t-2 border-line pt-3" data-daily>
      <p class="grid grid-cols-2 gap-x-4 font-extrabold">
        <span>{`Streak: ${count(streak, "day")}`}</span>
        <span data-optimum>{`${best.proven ? "Optimum" : "Best found"}: ${fewest}`}</span>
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
        {`Moves in ${count(total, "first game")} with no help, undo or restart, on the honor system. ` +
          `Your first game, of ${count(first.moves, "move")}, ${WHETHER_COUNTED[first.histogram]}`}
      </p>
    </div>
  );
}
