/** A move that the viewer tries in a position, and what the search makes of it. */
import { useEffect, useMemo, useState } from "preact/hooks";
import { BotsClient } from "../../../browser/azool/bots-client.ts";
import type { Move } from "../../../engine/azool/moves.ts";
import type { Analysis } from "../../../engine/azool/review/analysis.ts";
import type { State } from "../../../engine/azool/state.ts";

export interface Trial {
  readonly state: State;
  readonly move: Move;
  /** With `move` as the move played. Missing while the search runs, and if it has `failed`. */
  readonly analysis?: Analysis;
  readonly failed?: boolean;
}

/** The latest trial in `state`, and a function that starts another or, given no move, drops it. */
export function useTrial(
  state: State | undefined,
  worker: string,
): [Trial | undefined, (move?: Move) => void] {
  // A worker of its own answers while the game's review is busy, stopped or done.
  const bots = useMemo(() => new BotsClient(worker), [worker]);
  const [trial, setTrial] = useState<Trial>();
  useEffect(() => () => bots.stop(), [bots]);
  useEffect(() => setTrial((now) => now?.state === state ? now : undefined), [state]);

  async function tryMove(move?: Move): Promise<void> {
    if (!state || !move) return setTrial(undefined);
    const begun = { state, move };
    setTrial(begun);
    const analysis = await bots.analyze({ state, played: move }).catch(() => undefined);
    setTrial((now) => now === begun ? { ...begun, analysis, failed: !analysis } : now);
  }

  return [trial?.state === state ? trial : undefined, tryMove];
}
