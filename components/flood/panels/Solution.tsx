import type { JSX } from "preact";
import type { Session } from "../../../browser/flood/session.ts";
import { SOLVER_FAILED } from "../../../browser/flood/solver-client.ts";
import { count } from "../../../engine/words.ts";
import { type SolverProps, useAnswer } from "../use-answer.ts";
import { Watch } from "./Watch.tsx";

/** The solver's best line, played from the start. */
export function Solution({ session, solver }: SolverProps & { session: Session }): JSX.Element {
  const { answer, failed } = useAnswer(solver, "solution", "", () => session.takeHelp());
  if (!answer) return <p class="h-20 text-muted" role="status">{failed ? SOLVER_FAILED : "Searching…"}</p>;
  return (
    <Watch session={session} moves={answer.moves}>
      <p class="mt-3 text-sm text-muted" data-solution={answer.moves}>
        {`${count(answer.moves.length, "move")}, ${answer.optimal ? "proven optimal" : "the best found"}.`}
      </p>
    </Watch>
  );
}
