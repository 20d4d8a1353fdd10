import { useEffect, useState } from "preact/hooks";
import type { SolverClient } from "../../browser/flood/solver-client.ts";
import type { Findings } from "../../browser/flood/solver.worker.ts";

/**
 * The solver's latest finding, early ones included. `onFound` hears of each before it is shown. The search stops when
 * the component goes.
 */
export function useSearch<Kind extends keyof Findings>(
  solver: SolverClient,
  kind: Kind,
  moves = "",
  onFound?: () => void,
): { found?: Findings[Kind]; failed: boolean } {
  const [found, setFound] = useState<Findings[Kind]>();
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    const stop = new AbortController();
    const hear = (found?: Findings[Kind]): void => {
      if (!found) return;
      onFound?.();
      setFound(found);
    };
    solver.search(kind, moves, { onEarly: hear, signal: stop.signal }).then(hear, () => setFailed(true));
    return () => stop.abort();
  }, [kind, moves]);
  return { found, failed };
}
