/** Keeps the picture a little behind the game, so that each new step is seen to happen. */
import { useEffect, useReducer, useRef } from "preact/hooks";
import type { Step } from "../../../engine/azool/game.ts";
import { type Frame, framesOf } from "./frames.ts";
import { feedback } from "../../../browser/site/feedback.ts";
import { movesTold, type Scene } from "./scene.ts";
import type { TilePick } from "../../../engine/azool/moves.ts";

/** More than the bots of a full table can add between two turns of one player. */
const MAX_STEPS_BEHIND = 10;

interface Cursor {
  /** The step being shown. */
  index: number;
  /** Its position, which tells whether a new list of steps still leads through it. */
  key: string;
  /** What is left of its animation. */
  frames: readonly Frame[];
}

export interface Playback {
  readonly index: number;
  /** Undefined once the picture has caught up with the game. */
  readonly frame?: Frame;
  /** Ends the animation of this step. */
  skip(): void;
}

/** Steps up to the index `seen` are not animated. `seats` move on this device. */
export function usePlayback(steps: readonly Step[], seen: number, seats: readonly number[]): Playback {
  const last = steps.length - 1;
  const restAt = (index: number): Cursor => ({ index, key: JSON.stringify(steps[index].state), frames: [] });
  const ref = useRef<Cursor>();
  const [, redraw] = useReducer((count: number, _: void) => count + 1, 0);

  let cursor = ref.current ?? restAt(last);
  const diverged = cursor.index > last || restAt(cursor.index).key !== cursor.key;
  if (cursor.index < seen && !diverged) cursor = restAt(seen);
  if (diverged || last - cursor.index > MAX_STEPS_BEHIND || globalThis.document?.hidden) {
    cursor = restAt(last);
  }
  while (cursor.frames.length === 0 && cursor.index < last) {
    const step = steps[cursor.index + 1];
    const frames = framesOf(steps[cursor.index].state, step, {
      own: step.kind === "move" && seats.includes(step.seat),
      motion: !matchMedia("(prefers-reduced-motion: reduce)").matches,
    });
    cursor = { ...restAt(cursor.index + 1), frames };
  }
  ref.current = cursor;

  const frame: Frame | undefined = cursor.frames[0];
  const drop = (count: number): void => {
    ref.current = { ...ref.current!, frames: ref.current!.frames.slice(count) };
    redraw();
  };
  useEffect(() => {
    if (!frame) return;
    const timer = setTimeout(() => ref.current!.frames[0] === frame && drop(1), frame.ms);
    return () => clearTimeout(timer);
  }, [frame]);

  return { index: cursor.index, frame, skip: () => drop(Infinity) };
}

/** Sounds and vibration, in time with the picture. `ending` is how the game has just ended for the people at this device. */
export function useCues(scene: Scene, picked?: TilePick, ending?: "win" | "loss"): void {
  const moves = movesTold(scene), award = scene.frame?.award;
  const heard = useRef(moves);
  useEffect(() => {
    // A jump through the game is silent.
    if (moves === heard.current + 1) feedback("move");
    heard.current = moves;
  }, [moves]);
  useEffect(() => picked && feedback("pick"), [picked]);
  useEffect(() => award && feedback("move", award.points), [award]);
  useEffect(() => ending && feedback(ending), [ending]);
}
