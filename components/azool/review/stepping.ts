/** The review's place in its game, moved by hand or by itself, and kept in the address. */
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { transcriptUpTo } from "../../../engine/azool/game.ts";
import { moveCount, type Transcript } from "../../../engine/azool/transcript.ts";
import { moveOf } from "../../../engine/azool/review/link.ts";

const PAUSE_MS = 350;
/** Safari refuses a page that rewrites its address as fast as a slider moves. */
const ADDRESS_MS = 300;

/** A review with no move in its address is "opening" until it has one to "ask" about. Otherwise it will "tell". */
type Mode = "opening" | "ask" | "tell";

export interface Stepping {
  readonly mode: Mode;
  /** How many moves are played, and how many of those need no animation. */
  readonly step: number;
  readonly seen: number;
  readonly shown: Transcript;
  readonly playing: boolean;
  /** Nothing is moving, so the position can be talked about. */
  readonly still: boolean;
  goTo(step: number, mode?: Mode): void;
  togglePlaying(): void;
  /** The board has caught up with `shown`. */
  onSettled(): void;
}

/** `side` is the seat from which the game is seen. */
export function useStepping(transcript: Transcript, side: number): Stepping {
  const total = moveCount(transcript);
  const addressed = (): Pick<Stepping, "step" | "seen" | "mode"> => {
    const move = moveOf(location.hash, transcript);
    return { step: move ?? 0, seen: move ?? 0, mode: move === undefined ? "opening" : "tell" };
  };
  const [{ step, seen, mode }, setPlace] = useState(addressed);
  const [playing, setPlaying] = useState(false);
  const [settled, setSettled] = useState<Transcript>();
  const shown = useMemo(() => transcriptUpTo(transcript, step), [transcript, step]);
  // One move forward is animated; anything else is a jump.
  const go = (to: number, mode: Mode = "tell"): void =>
    setPlace({ step: to, seen: to === step + 1 ? step : to, mode });

  useLayoutEffect(() => {
    const follow = (): void => setPlace(addressed());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [transcript]);

  useEffect(() => {
    const timer = setTimeout(() => {
      // A question is left out of the address, so that a reload does not answer it.
      const move = mode === "tell" ? step : undefined;
      if (moveOf(location.hash, transcript) === move) return;
      const fields = new URLSearchParams(location.hash.slice(1));
      if (fields.has("game") && !fields.has("you")) fields.set("side", String(side));
      if (move === undefined) fields.delete("move");
      else fields.set("move", String(move));
      history.replaceState(null, "", `#${fields}`);
    }, ADDRESS_MS);
    return () => clearTimeout(timer);
  }, [step, mode]);

  // A plain effect is cleaned up a frame late, in which the timer could undo a step made by hand.
  useLayoutEffect(() => {
    if (!playing || settled !== shown) return;
    if (step === total) return setPlaying(false);
    const timer = setTimeout(() => go(step + 1), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [playing, settled, shown]);

  return {
    mode,
    step,
    seen,
    shown,
    playing,
    still: !playing && (seen === step || settled === shown),
    goTo(to: number, mode?: Mode): void {
      setPlaying(false);
      go(to, mode);
    },
    togglePlaying(): void {
      if (!playing) go(step === total ? 0 : step);
      setPlaying(!playing);
    },
    onSettled: () => setSettled(shown),
  };
}
