import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Session } from "../../browser/flood/session.ts";
import { Icon, PAUSE, PLAY } from "../site/Icon.tsx";
import { Stepper } from "../site/Stepper.tsx";

/** Slower than the three changes of color a second that WCAG allows. */
const STEP_MS = 550;

/** Plays `moves` on the board, step by step. */
export function Watch(
  { session, moves, children }: { session: Session; moves: string; children: ComponentChildren },
): JSX.Element {
  const running = useSignal(true);
  const step = session.moveCount.value, moving = running.value && step < moves.length;
  const show = (step: number): void => void (session.watched.value = moves.slice(0, step));
  useEffect(() => {
    if (!moving) return;
    const timer = setTimeout(() => session.watched.value !== undefined && show(step + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [moving, step]);

  const toggle = (): void => {
    running.value = !moving;
    if (step === moves.length) show(0);
  };
  return (
    <>
      <Stepper step={step} steps={moves.length} onStep={(step) => (running.value = false, show(step))}>
        <button type="button" class="btn-main px-3" aria-label={moving ? "Pause" : "Play"} onClick={toggle}>
          <Icon d={moving ? PAUSE : PLAY} />
        </button>
      </Stepper>
      {children}
    </>
  );
}
