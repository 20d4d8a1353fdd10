import type { JSX } from "preact";
import { fillOf } from "../../../engine/colors.ts";
import type { ReviewStep } from "../../../engine/duel/review.ts";
import { say } from "../../../words/say.ts";
import { ColorMarker } from "../../flood/review/ColorMarker.tsx";
import { type ChartMove, ReviewChart } from "../../site/ReviewChart.tsx";
import { leadOf } from "./words.ts";

interface Props {
  steps: readonly ReviewStep[];
  moves: string;
  /** The seat whose lead is charted, and what the legend calls that. */
  seat: number;
  name: string;
  step: number;
  onStep(step: number): void;
}

/** A seat's lead with perfect play. A marker has the color played, since the better one is for the player to find. */
export function MarginChart({ steps, moves, seat, name, step, onStep }: Props): JSX.Element {
  const values = steps.map(({ margin }) => leadOf(seat, margin)), last = values.at(-1)!;
  const played = [...moves].map(Number).map((color, i): ChartMove => ({
    fill: fillOf(color),
    cost: steps[i].lost,
    marker: steps[i].lost > 0 && <ColorMarker color={color} />,
  }));
  return (
    <ReviewChart
      label={say.duelReview.chart({ first: values[0], last })}
      lines={[{ values, name, color: last < 0 ? "var(--bad)" : "var(--good)" }]}
      moves={played}
      step={step}
      onStep={onStep}
    />
  );
}
