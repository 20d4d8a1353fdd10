/** The page's side of the solver's worker. A question is rejected if the worker cannot run, and the next tries again. */
import { releaseProxy } from "comlink";
import type { Board } from "../../engine/flood/board.ts";
import { WorkerClient } from "../site/worker-client.ts";
import type { Findings, Solver } from "./solver.worker.ts";

interface SearchOptions<T> {
  /** Hears early results. */
  onEarly?(found: T): void;
  /** Ends the search, which then finds nothing. */
  signal?: AbortSignal;
}

export class SolverClient extends WorkerClient<Solver> {
  constructor(url: string, private readonly board: Board) {
    super(url);
  }

  target(): Promise<number> {
    return this.call((solver) => solver.target(this.board));
  }

  isUnwinnable(): Promise<boolean> {
    return this.call((solver) => solver.isUnwinnable(this.board));
  }

  advice(moves: string): Promise<ReturnType<Solver["advice"]>> {
    return this.call((solver) => solver.advice(this.board, moves));
  }

  /** Looks for the solution after `moves`, or reviews them. Other questions are answered meanwhile. */
  search<Kind extends keyof Findings>(
    kind: Kind,
    moves: string,
    { onEarly, signal }: SearchOptions<Findings[Kind]> = {},
  ): Promise<Findings[Kind] | undefined> {
    return this.call(async (solver) => {
      const nextSlice = await solver.search(this.board, kind, moves);
      try {
        while (true) {
          const { done, value } = await nextSlice(), found = value as Findings[Kind] | undefined;
          if (signal?.aborted) return undefined;
          if (done) return found;
          if (found) onEarly?.(found);
        }
      } finally {
        nextSlice[releaseProxy]();
      }
    });
  }
}
