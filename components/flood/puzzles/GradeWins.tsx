import type { JSX } from "preact";
import { WINS_TO_RISE } from "../../../engine/flood/puzzles.ts";

/** The wins that a grade asks for, `wins` of them ticked, as tall as the text around them. */
export function GradeWins({ wins }: { wins: number }): JSX.Element {
  return (
    <svg
      class="inline-block h-[1em] flex-none"
      viewBox={`0 0 ${24 * WINS_TO_RISE} 24`}
      role="img"
      aria-label={`${wins} of ${WINS_TO_RISE} wins`}
      data-grade-wins={wins}
      fill="none"
      stroke-width="2.5"
    >
      {Array.from({ length: WINS_TO_RISE }, (_, i) =>
        i < wins
          ? (
            <g key={i}>
              <circle cx={12 + 24 * i} cy="12" r="10.5" fill="var(--good)" />
              <path d={`M${7 + 24 * i} 12l3.5 4 6.5-7.5`} stroke="var(--card)" />
            </g>
          )
          : <circle key={i} cx={12 + 24 * i} cy="12" r="9" stroke="var(--muted)" stroke-width="1.5" />)}
    </svg>
  );
}
