import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Session } from "../../browser/flood/session.ts";
import { Icon, PAUSE, PLAY } from "../site/Icon.tsx";
import { Stepper } from "../site/Stepper.tsx";

/** Slower than the three changes of color a second that WCAG allows. */
const STEP_MS = 550;

interface Props {
  session: Session;
  moves: string;
  /** The step to begin at. */
  from?: number;
  /** Whether it waits for the player to start it. */
  paused?: boolean;
  children: ComponentChildren;
}

/** Takes over the board, and plays `moves` on it step by step. */
export function Watch({ session, moves, from = 0, paused, children }: Props): JSX.Element {
  const running = useSignal(!paused);
  const step = session.watched.value?.length ?? 0, moving = running.value && step < moves.length;
  const show = (step: number): void => {
    session.watched.value = moves.slice(0, step);
  };
  useLayoutEffect(() => show(from), []);
  useLayoutEffect(() => {
    if (!moving) return;
    const timer = setTimeout(() => show(step + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [moving, step]);

  const toggle = (): void => {
    running.value = !moving;
    if (step === moves.length) show(from);
  };
  const stopAt = (step: number): void => {
    running.value = false;
    show(step);
  };
  return (
    <>
      <Stepper step={step} steps={moves.length} onStep={stopAt}>
        <button type="button" class="btn-main px-3" aria-label={moving ? "Pause" : "Play"} onClick={toggle}>
          <Icon d={moving ? PAUSE : PLAY} />
        </button>
      </Stepper>
      {children}
    </>
  );
}
