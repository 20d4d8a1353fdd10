import type { JSX } from "preact";
import { COLOR_FILLS, inkOn } from "../../engine/colors.ts";
import type { ReviewStep } from "../../engine/flood/solver/coach.ts";
import { count } from "../../engine/words.ts";
import { SYMBOLS } from "../../engine/symbols.ts";

const WIDTH = 300, HEIGHT = 96;
const RIGHT = 10, TOP = 12, BOTTOM = 24;

interface Props {
  steps: ReviewStep[];
  moves: string;
  /** The position on show. */
  step: number;
  onStep(step: number): void;
}

/** Moves lost so far, over a strip of the moves played. Each rise carries the color that would have saved it. */
export function ReviewChart({ steps, moves, step, onStep }: Props): JSX.Element {
  let lost = 0;
  const totals = steps.map((at) => lost += at.lost);
  const left = 10 + 6 * Math.max(2, `${lost}`.length);
  const unit = (WIDTH - left - RIGHT) / moves.length, floor = HEIGHT - BOTTOM;
  const x = (move: number): number => left + move * unit;
  const y = (total: number): number => floor - total / Math.max(lost, 2) * (floor - TOP);
  const line = `M${left} ${floor}` +
    steps.map((at, i) => at.lost ? `H${x(i + .5)}V${y(totals[i])}` : "").join("") + `H${x(moves.length)}`;
  const size = Math.max(7, Math.min(14, 1.6 * unit));

  const onClick = (event: MouseEvent): void => {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const move = Math.floor(((event.clientX - box.left) / box.width * WIDTH - left) / unit);
    onStep(Math.max(0, Math.min(moves.length, move)));
  };
  return (
    <svg
      class="w-full cursor-pointer"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={`Chart: ${count(lost, "move")} lost over ${count(moves.length, "move")}`}
      data-review-chart
      onClick={onClick}
    >
      <path d={`${line}V${floor}z`} fill="var(--bad)" opacity=".14" />
      <path
        d={`M${x(Math.min(step + .5, moves.length))} 0V${HEIGHT - 14}`}
        stroke="var(--focus)"
        stroke-width="2"
      />
      <path
        d={line}
        fill="none"
        stroke={lost ? "var(--bad)" : "var(--good)"}
        stroke-width="2"
        stroke-linejoin="round"
      />
      <g fill="var(--muted)" font-size="10" text-anchor="end">
        <text x={left - 6} y={floor + 3}>0</text>
        {lost > 0 && <text x={left - 6} y={y(lost) + 3}>{lost}</text>}
      </g>
      {[...moves].map((color, i) => (
        <rect
          key={i}
          x={x(i)}
          y={HEIGHT - 13}
          width={unit + .2}
          height="11"
          fill={COLOR_FILLS[Number(color)]}
        />
      ))}
      <rect
        x={left}
        y={HEIGHT - 13}
        width={WIDTH - left - RIGHT}
        height="11"
        fill="none"
        stroke="var(--ink)"
      />
      {steps.map(({ better }, i) =>
        better !== null && (
          <g
            key={i}
            transform={`translate(${x(i + .5)} ${y(totals[i])}) scale(${size})`}
            data-better={better}
          >
            <circle r=".5" fill={COLOR_FILLS[better]} stroke="var(--ink)" stroke-width=".1" />
            <path d={`M0 0${SYMBOLS[better]}`} fill={inkOn(better)} />
          </g>
        )
      )}
    </svg>
  );
}
