import type { ComponentChildren, JSX } from "preact";
import { BACK, FORWARD, Icon } from "./Icon.tsx";
import { useStepKeys } from "./step-keys.ts";
import { say } from "../../words/say.ts";

interface Props {
  step: number;
  steps: number;
  onStep(step: number): void;
  /** More buttons, at the start of the row. */
  children?: ComponentChildren;
}

/** Moves through a game, by buttons, a slider or keys. */
export function Stepper({ step, steps, onStep, children }: Props): JSX.Element {
  const go = (stride: number): void => onStep(Math.max(0, Math.min(steps, step + stride)));
  useStepKeys(go);
  return (
    <div class="flex items-center gap-2" dir="ltr">
      {children}
      <button
        type="button"
        class="btn px-2"
        aria-label={say.site.stepper.previous}
        onClick={() => go(-1)}
      >
        <Icon d={BACK} />
      </button>
      <input
        type="range"
        class="h-8 min-w-0 flex-1"
        aria-label={say.site.stepper.move}
        min={0}
        max={steps}
        value={step}
        onInput={(event) => onStep(event.currentTarget.valueAsNumber)}
      />
      <button
        type="button"
        class="btn px-2"
        aria-label={say.site.stepper.next}
        onClick={() => go(1)}
      >
        <Icon d={FORWARD} />
      </button>
    </div>
  );
}
