import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Icon, PAUSE, PLAY } from "./Icon.tsx";
import { Stepper } from "./Stepper.tsx";

/** Slower than the three changes of color a second that WCAG allows. */
const STEP_MS = 550;

interface Props {
  step: number;
  steps: number;
  onStep(step: number): void;
}

/** A stepper that runs by itself until it is paused or moved by hand. */
export function Playback({ step, steps, onStep }: Props): JSX.Element {
  const [running, setRunning] = useState(true);
  const moving = running && step < steps;
  useEffect(() => {
    if (!moving) return;
    const timer = setTimeout(() => onStep(step + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [moving, step]);

  function toggle(): void {
    setRunning(!moving);
    if (step === steps) onStep(0);
  }

  function moveByHand(step: number): void {
    setRunning(false);
    onStep(step);
  }

  return (
    <Stepper step={step} steps={steps} onStep={moveByHand}>
      <button type="button" class="btn-main px-3" aria-label={moving ? "Pause" : "Play"} onClick={toggle}>
        <Icon d={moving ? PAUSE : PLAY} />
      </button>
    </Stepper>
  );
}
