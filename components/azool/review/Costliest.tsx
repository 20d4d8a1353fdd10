import type { JSX } from "preact";
import type { ReviewRun } from "../../../browser/azool/review.ts";
import { costliest, costsOf, isSettled } from "../../../engine/azool/review/agenda.ts";
import { sum } from "../../../engine/azool/tiles.ts";
import type { Occupant } from "../../site/occupants.ts";
import { leadText, pointsText, SEAT_COLORS, stepsByMover } from "./costs.ts";
import { say } from "../../../words/say.ts";

interface Props {
  run: ReviewRun;
  players: readonly Occupant[];
  /** The seat that is listed first. */
  home: number;
  step: number;
  onStep(step: number): void;
}

/** Each mover's mean loss and three costliest moves. A bot that played in someone's seat is graded apart. */
export function Costliest({ run, players, home, step, onStep }: Props): JSX.Element {
  const movers = players.map((_, i) => (home + i) % players.length).flatMap((seat) =>
    [...stepsByMover(run.turns, players[seat], seat)].map(([name, steps]) => ({ seat, name, steps }))
  ).filter(({ steps }) => steps.length > 0);
  return (
    <ul class="grid grid-cols-1 gap-2" aria-label={say.azoolReview.costliest}>
      {movers.map(({ seat, name, steps }) => {
        const costs = costsOf(run.findings.value, steps), worst = costliest(costs);
        const settled = isSettled(run.findings.value, steps);
        const mean = pointsText(sum(costs.map(({ loss }) => loss)) / costs.length);
        return (
          <li key={`${seat} ${name}`} data-costliest={seat}>
            <p class="flex flex-wrap items-center gap-x-2 text-sm">
              <span class="az-seat-color" style={{ background: SEAT_COLORS[seat] }} />
              <bdi class="min-w-0 flex-1 basis-28 font-bold [overflow-wrap:anywhere]">{name}</bdi>{" "}
              <span class="text-muted">
                {say.azoolReview.meanLoss({ points: settled ? mean : costs.length > 0 ? `≈ ${mean}` : "…" })}
              </span>
            </p>
            <div class="az-slips">
              {worst.map((cost, place) => (
                <button
                  key={place}
                  type="button"
                  aria-current={cost.step === step}
                  onClick={() => onStep(cost.step)}
                >
                  {say.azoolReview.moveNumber({ move: cost.step + 1 })}{" "}
                  <b dir="ltr">{cost.rough && "≈ "}{leadText(-cost.loss)}</b>
                </button>
              ))}
              {worst.length === 0 && costs.length > 0 && (
                <p>{settled ? say.azoolReview.noSlip : say.azoolReview.noSlipYet}</p>
              )}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
