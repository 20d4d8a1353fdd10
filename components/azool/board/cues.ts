/** Sounds and vibration, in time with the picture. */
import { useEffect, useRef } from "preact/hooks";
import { feedback } from "../../../browser/site/feedback.ts";
import { movesTold, type Scene } from "./scene.ts";
import type { TilePick } from "./picks.ts";

/** `ending` is how the game has just ended for the people at this device. */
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
