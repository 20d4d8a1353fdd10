import type { ComponentChildren, JSX } from "preact";
import { fillOf } from "../../../engine/colors.ts";
import type { Climb } from "../../../engine/flood/climb.ts";
import { LEVELS, parOf } from "../../../engine/flood/ladder.ts";
import { seededRandom } from "../../../engine/random.ts";
import { StarsLeft } from "./StarsLeft.tsx";
import { say } from "../../../words/say.ts";

/** A cup, in cells. Digits are colors. */
const CUP = [
  "..4444444..",
  "44444444444",
  "4.4944444.4",
  "4.4944444.4",
  ".444444444.",
  "...44444...",
  "....444....",
  ".....4.....",
  "....222....",
  "...33333...",
];

function Cup(): JSX.Element {
  return (
    <svg
      class="cup mx-auto w-56"
      viewBox="-.1 -.1 11.2 10.2"
      role="img"
      aria-label={say.ladder.cup}
    >
      {CUP.flatMap((row, y) =>
        [...row].map((cell, x) =>
          cell !== "." && (
            <rect
              key={`${x},${y}`}
              x={x}
              y={y}
              width="1"
              height="1"
              rx=".15"
              fill={fillOf(Number(cell))}
              style={`animation-delay:${(CUP.length - y + Math.abs(x - 5)) * 60}ms`}
            />
          )
        )
      )}
    </svg>
  );
}

function Confetti(): JSX.Element {
  const random = seededRandom("confetti");
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from(
        { length: 48 },
        (_, i) => (
          <i
            key={i}
            style={`left:${random(100)}%;background:${fillOf(1 + i % 5)};animation-delay:${random(2000)}ms`}
          />
        ),
      )}
    </div>
  );
}

interface Props extends Pick<Climb, "won"> {
  /** The best count on each level, in order. Only the server knows them, and a level won only with help has none. */
  bests?: (number | null)[];
}

function figure(text: ComponentChildren): JSX.Element {
  return <b class="block text-2xl font-extrabold text-ink">{text}</b>;
}

function figuresOf({ won, bests }: Props): ComponentChildren[] {
  const stars = [...won.values()].reduce((sum, stars) => sum + stars, 0);
  const starsWon = say.ladder.starsWon({ share: `${stars}/${3 * LEVELS.length}`, figure });
  if (!bests || bests.includes(null)) return [starsWon];
  const moves = bests.reduce<number>((sum, best) => sum + best!, 0);
  const par = LEVELS.reduce((sum, level) => sum + parOf(level), 0);
  return [
    starsWon,
    say.ladder.movesInAll({ moves, figure }),
    say.ladder.underPar({ moves: par - moves, figure }),
  ];
}

/** The page for a ladder that is climbed, online or off. */
export function Finale(props: Props): JSX.Element {
  const figures = figuresOf(props), perfect = LEVELS.every((level) => props.won.get(level) === 3);
  return (
    <>
      <Confetti />
      <div class="mx-auto flex max-w-md flex-col gap-5 text-center">
        <Cup />
        <div>
          <h1 class="title">{say.ladder.climbed}</h1>
          <p class="mt-1 text-lg text-muted">{say.ladder.allLevels({ levels: LEVELS.length })}</p>
        </div>
        <ul class="grid auto-cols-fr grid-flow-col gap-2">
          {figures.map((words, i) => (
            <li key={i} class="rounded-2xl border-2 border-line bg-card px-1 py-3 text-sm text-muted">
              {words}
            </li>
          ))}
        </ul>
        <StarsLeft won={props.won} />
        <p class="flex flex-wrap justify-center gap-3">
          <a class={perfect ? "btn-main" : "btn"} href="/daily">{say.daily.todaysBoard}</a>
          <a class="btn" href="/azool">{say.ladder.tryAzool}</a>
        </p>
      </div>
    </>
  );
}
