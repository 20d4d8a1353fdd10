import type { ComponentChildren, JSX } from "preact";
import { BACK, FORWARD, Icon } from "./Icon.tsx";

interface Props {
  step: number;
  steps: number;
  onStep(step: number): void;
  /** More buttons, at the start of the row. */
  children?: ComponentChildren;
}

/** Moves through a game, one move at a time or by a slider. */
export function Stepper({ step, steps, onStep, children }: Props): JSX.Element {
  return (
    <div class="flex items-center gap-2">
      {children}
      <button
        type="button"
        class="btn px-2"
        aria-label="Previous move"
        onClick={() => onStep(Math.max(0, step - 1))}
      >
        <Icon d={BACK} />
      </button>
      <input
        type="range"
        class="h-8 min-w-0 flex-1"
        aria-label="Move"
        min={0}
        max={steps}
        value={step}
        onInput={(event) => onStep(event.currentTarget.valueAsNumber)}
      />
      <button
        type="button"
        class="btn px-2"
        aria-label="Next move"
        onClick={() => onStep(Math.min(steps, step + 1))}
      >
        <Icon d={FORWARD} />
      </button>
    </div>
  );
}
