import type { JSX } from "preact";
import type { ReviewRun } from "../../../browser/azool/review.ts";
import { sum } from "../../../engine/azool/tiles.ts";
import type { Occupant } from "../../site/occupants.ts";
import { costliest, costsByMover, leadText, SEAT_COLORS } from "./costs.ts";

interface Props {
  run: ReviewRun;
  players: readonly Occupant[];
  step: number;
  onStep(step: number): void;
}

/** Each mover's mean loss and three costliest moves. A bot that played in someone's seat is graded apart. */
export function Costliest({ run, players, step, onStep }: Props): JSX.Element {
  function show(step: number): void {
    onStep(step);
    // On a phone the table is a screen or two above.
    scrollTo({ top: 0 });
  }

  const movers = players.flatMap((player, seat) =>
    [...costsByMover(run, player, seat)].map(([name, costs]) => ({ seat, name, costs }))
  ).filter(({ costs }) => costs.length > 0 || run.status.value !== "done");
  return (
    <ul class="grid grid-cols-1 gap-2" aria-label="Costliest moves">
      {movers.map(({ seat, name, costs }) => {
        const worst = costliest(costs);
        const mean = sum(costs.map(({ loss }) => loss)) / costs.length;
        return (
          <li key={`${seat} ${name}`} data-costliest={seat}>
            <p class="flex flex-wrap items-center gap-x-2 text-sm">
              <span class="az-seat-color" style={{ background: SEAT_COLORS[seat] }} />
              <bdi class="min-w-0 flex-1 basis-28 font-bold [overflow-wrap:anywhere]">{name}</bdi>{" "}
              <span class="text-muted">{costs.length > 0 ? mean.toFixed(1) : "…"} lost per move</span>
            </p>
            <div class="az-slips">
              {worst.map((cost, place) => (
                <button
                  key={place}
                  type="button"
                  aria-current={cost.step === step}
                  onClick={() => show(cost.step)}
                >
                  Move {cost.step + 1} <b>{leadText(-cost.loss)}</b>
                </button>
              ))}
              {worst.length === 0 && costs.length > 0 && (
                <p>No move lost a point{run.status.value !== "done" && " so far"}.</p>
              )}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
