import type { JSX } from "preact";
import { fillOf } from "../../../engine/colors.ts";
import type { Review } from "../../../engine/flood/solver/coach.ts";
import { type ChartMove, ReviewChart } from "../../site/ReviewChart.tsx";
import { ColorMarker } from "./ColorMarker.tsx";
import { say } from "../../../words/say.ts";

interface Props {
  review: Review;
  moves: string;
  /** Whether the game met its target, so that what it lost is no fault. */
  onTarget: boolean;
  step: number;
  onStep(step: number): void;
}

/** Moves lost so far. A marker has the color that was played, since the better one is for the player to find. */
export function LossChart({ review: { steps, lost }, moves, onTarget, step, onStep }: Props): JSX.Element {
  const values = steps.map(({ line }, i) => i + line.length - steps[0].line.length);
  const played = [...moves].map(Number).map((color, i): ChartMove => ({
    fill: fillOf(color),
    cost: steps[i].lost,
    marker: steps[i].better !== null && (
      <g data-better={steps[i].better}>
        <ColorMarker color={color} />
      </g>
    ),
  }));
  return (
    <ReviewChart
      label={say.floodReview.chart({ lost, moves: moves.length })}
      lines={[{ values, color: lost && !onTarget ? "var(--bad)" : "var(--good)" }]}
      moves={played}
      step={step}
      onStep={onStep}
    />
  );
}
