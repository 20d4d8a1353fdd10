import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Icon, PAUSE, PLAY } from "./Icon.tsx";
import { Stepper } from "./Stepper.tsx";
import { say } from "../../words/say.ts";

/** Slower than the three changes of color a second that WCAG allows. */
const STEP_MS = 550;

interface Props {
  step: number;
  steps: number;
  onStep(step: number): void;
  /** The step that it starts again from, after the last. */
  from?: number;
  /** Whether it waits to be started. */
  paused?: boolean;
}

/** A stepper that runs by itself until it is paused or moved by hand. */
export function Playback({ step, steps, onStep, from = 0, paused }: Props): JSX.Element {
  const [running, setRunning] = useState(!paused);
  const moving = running && step < steps;
  useLayoutEffect(() => {
    if (!moving) return;
    const timer = setTimeout(() => onStep(step + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [moving, step]);

  function toggle(): void {
    setRunning(!moving);
    if (step === steps) onStep(from);
  }

  function moveByHand(step: number): void {
    setRunning(false);
    onStep(step);
  }

  return (
    <Stepper step={step} steps={steps} onStep={moveByHand}>
      <button
        type="button"
        class="btn-main px-3"
        aria-label={moving ? say.site.playback.pause : say.site.playback.play}
        onClick={toggle}
      >
        <Icon d={moving ? PAUSE : PLAY} />
      </button>
    </Stepper>
  );
}
