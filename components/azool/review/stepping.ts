/** The review's place in its game, moved by hand or by itself, and kept in the address. */
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { transcriptUpTo } from "../../../engine/azool/game.ts";
import { moveCount, type Transcript } from "../../../engine/azool/transcript.ts";
import { moveOf } from "../../../engine/azool/review/link.ts";

const PAUSE_MS = 350;
/** Safari refuses a page that rewrites its address as fast as a slider moves. */
const ADDRESS_MS = 300;

export interface Stepping {
  /** How many moves are played, and how many of those need no animation. */
  readonly step: number;
  readonly seen: number;
  readonly shown: Transcript;
  readonly playing: boolean;
  /** Nothing is moving, so the position can be talked about. */
  readonly still: boolean;
  goTo(step: number): void;
  togglePlaying(): void;
  /** The board has caught up with `shown`. */
  onSettled(): void;
}

export function useStepping(transcript: Transcript): Stepping {
  const total = moveCount(transcript);
  const [{ step, seen }, setPlace] = useState({ step: 0, seen: 0 });
  const [playing, setPlaying] = useState(false);
  const [settled, setSettled] = useState<Transcript>();
  const shown = useMemo(() => transcriptUpTo(transcript, step), [transcript, step]);
  // One move forward is animated; anything else is a jump.
  const go = (to: number): void => setPlace({ step: to, seen: to === step + 1 ? step : to });

  useLayoutEffect(() => {
    const follow = (): void => {
      const to = moveOf(location.hash, transcript);
      setPlace({ step: to, seen: to });
    };
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [transcript]);

  useEffect(() => {
    const timer = setTimeout(() => {
      if (moveOf(location.hash, transcript) === step) return;
      const fields = new URLSearchParams(location.hash.slice(1));
      fields.set("move", String(step));
      history.replaceState(null, "", `#${fields}`);
    }, ADDRESS_MS);
    return () => clearTimeout(timer);
  }, [step]);

  useEffect(() => {
    if (!playing || settled !== shown) return;
    if (step === total) return setPlaying(false);
    const timer = setTimeout(() => go(step + 1), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [playing, settled, shown]);

  return {
    step,
    seen,
    shown,
    playing,
    still: !playing && (seen === step || settled === shown),
    goTo(to: number): void {
      setPlaying(false);
      go(to);
    },
    togglePlaying(): void {
      if (!playing && step === total) go(0);
      setPlaying(!playing);
    },
    onSettled: () => setSettled(shown),
  };
}
