import { useEffect, useState } from "preact/hooks";
import type { SolverClient } from "../../browser/flood/solver-client.ts";
import type { Answers } from "../../browser/flood/solver.worker.ts";

export interface SolverProps {
  solver: SolverClient;
}

/**
 * The solver's latest answer, early ones included. `onAnswer` hears of each before it is shown. The search stops when
 * the component goes.
 */
export function useAnswer<K extends keyof Answers>(
  solver: SolverClient,
  kind: K,
  moves = "",
  onAnswer?: () => void,
): { answer?: Answers[K]; failed: boolean } {
  const [answer, setAnswer] = useState<Answers[K]>();
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    const stop = new AbortController();
    const hear = (answer: Answers[K]): void => {
      onAnswer?.();
      setAnswer(answer);
    };
    solver.ask(kind, moves, { onEarly: hear, signal: stop.signal }).then(
      hear,
      () => setFailed(true),
    );
    return () => stop.abort();
  }, [kind, moves]);
  return { answer, failed };
}
