import type { JSX } from "preact";
import { type Climb, gameAt, levelPath, ownLevel } from "../../../engine/flood/climb.ts";
import { LEVELS, parOf } from "../../../engine/flood/ladder.ts";
import { Stars } from "../../site/Stars.tsx";
import { tally, wonStyle } from "./level-tiles.ts";
import { StarsLeft } from "./StarsLeft.tsx";

interface Props {
  climb: Climb;
  /** The best count on each level, in order. Only the server knows them. */
  bests?: (number | null)[];
}

function Level({ climb, level, best }: { climb: Climb; level: number; best?: number | null }): JSX.Element {
  const stars = climb.won.get(level), won = stars !== undefined, own = level === ownLevel(climb);
  const record = best
    ? (
      <>
        Won, <span class="whitespace-nowrap">{`best ${best}`}</span>
      </>
    )
    : "Won";
  const note = won ? <b class="text-ink">{record}</b> : `${level}×${level}, par ${parOf(level)}`;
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
          <span class="sr-only">Level</span> {level}
        </span>
      </span>
      <span class="flex min-h-[1.25rem] items-center text-lg">
        {own && <span class="text-sm font-extrabold">Up next</span>}
        {won && <Stars count={stars} />}
      </span>
      <span class="text-xs text-muted">
        {note}
        {gameAt(climb, level) && <b class="block text-ink">In progress</b>}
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
          <h1 class="title">The ladder</h1>
          <p class="text-muted">{tally(climb)}</p>
        </div>
        {own === undefined
          ? <a class="btn" href="/finale">See the finale</a>
          : (
            <a class="btn-main" href={levelPath(climb, own)}>
              {climb.won.size > 0 ? "Keep climbing" : "Start climbing"}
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
        A level's number is its size: level 4 is 4 cells wide. You can play them in any order.
      </p>
    </>
  );
}
