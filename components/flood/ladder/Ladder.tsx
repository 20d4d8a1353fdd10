import type { JSX } from "preact";
import { type Climb, gameAt, levelPath, ownLevel } from "../../../engine/flood/climb.ts";
import { LEVELS, parOf } from "../../../engine/flood/ladder.ts";
import { Stars } from "../../site/Stars.tsx";
import { tally, wonStyle } from "./level-tiles.ts";
import { StarsLeft } from "./StarsLeft.tsx";
import { say } from "../../../words/say.ts";

interface Props {
  climb: Climb;
  /** The best count on each level, in order. Only the server knows them. */
  bests?: (number | null)[];
}

function Level({ climb, level, best }: { climb: Climb; level: number; best?: number | null }): JSX.Element {
  const stars = climb.won.get(level), won = stars !== undefined, own = level === ownLevel(climb);
  const record = best
    ? say.ladder.wonWithBest({
      moves: best,
      unbroken: (text) => <span class="whitespace-nowrap">{text}</span>,
    })
    : say.ladder.won;
  const note = won
    ? <b class="text-ink">{record}</b>
    : say.ladder.sizeAndPar({ size: `${level}×${level}`, par: parOf(level) });
  return (
    <a
      href={levelPath(climb, level)}
      class={`flex h-full flex-col items-center gap-1 rounded-2xl border-2 px-1 py-3 text-center hover:border-ink ${
        own ? "border-ink shadow-key" : "border-line"
      } ${own || won ? "bg-card" : ""}`}
      aria-current={own ? "step" : undefined}
      data-level={level}
      data-won={won || undefined}
    >
      <span
        class={`grid h-12 w-12 place-items-center rounded-lg border-2 text-xl font-extrabold ${
          won || own ? "border-ink" : "border-transparent bg-well text-muted"
        }`}
        style={won ? wonStyle(level) : undefined}
      >
        <span>
          <span class="sr-only">{say.flood.counts.level}</span> {level}
        </span>
      </span>
      <span class="flex min-h-[1.25rem] items-center text-lg">
        {own && <span class="text-sm font-extrabold">{say.ladder.upNext}</span>}
        {won && <Stars count={stars} />}
      </span>
      <span class="text-xs text-muted">
        {note}
        {gameAt(climb, level) && <b class="block text-ink">{say.ladder.inProgress}</b>}
      </span>
    </a>
  );
}

/** The page of every level, online or off. */
export function Ladder({ climb, bests }: Props): JSX.Element {
  const own = ownLevel(climb);
  return (
    <>
      <div class="mb-4 flex flex-wrap items-center justify-between gap-3">
        <div>
          <h1 class="title">{say.ladder.title}</h1>
          <p class="text-muted">{tally(climb)}</p>
        </div>
        {own === undefined
          ? <a class="btn" href="/finale">{say.ladder.seeFinale}</a>
          : (
            <a class="btn-main" href={levelPath(climb, own)}>
              {climb.won.size > 0 ? say.ladder.keepClimbing : say.ladder.startClimbing}
            </a>
          )}
      </div>
      {own === undefined && <StarsLeft won={climb.won} />}
      <ol class="mt-4 grid grid-cols-3 gap-2 md:grid-cols-7">
        {LEVELS.map((level, i) => (
          <li key={level}>
            <Level climb={climb} level={level} best={bests?.[i]} />
          </li>
        ))}
      </ol>
      <p class="mt-4 text-center text-sm text-muted">
        {say.ladder.sizes}
      </p>
    </>
  );
}
