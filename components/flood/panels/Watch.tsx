/** The panels that take over the board and play a game on it. */
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Session } from "../../../browser/flood/session.ts";
import { Playback } from "../../site/Playback.tsx";
import { useSearch } from "../use-search.ts";
import { priceOfHelp } from "./AskFirst.tsx";
import { say } from "../../../words/say.ts";

interface Props {
  session: Session;
  moves: string;
  /** The step to begin at. */
  from?: number;
  /** Whether it waits for the player to start it. */
  paused?: boolean;
  children: ComponentChildren;
}

/** Takes over the board, and plays `moves` on it step by step. */
export function Watch({ session, moves, from = 0, paused, children }: Props): JSX.Element {
  const show = (step: number): void => {
    session.view.watched.value = moves.slice(0, step);
  };
  useLayoutEffect(() => show(from), []);
  return (
    <>
      <Playback
        step={session.view.watched.value?.length ?? 0}
        steps={moves.length}
        onStep={show}
        from={from}
        paused={paused}
      />
      {children}
    </>
  );
}

/** A link's game. Someone else's is help, so it waits at the start, beside its price, until the player steps on. */
export function Replay({ session, moves }: { session: Session; moves: string }): JSX.Element {
  const free = useMemo(
    () => session.game.helped.value || session.game.saved.value?.report?.moves === moves,
    [],
  );
  const price = useMemo(() => `${say.floodPanels.watchingIsHelp} ${priceOfHelp(session)}`, []);
  const begun = session.view.moveCount.value > 0;
  useLayoutEffect(() => {
    if (begun && !free) session.game.takeHelp();
  }, [begun]);
  return (
    <>
      {!free && <p class="mb-2 text-sm font-semibold" data-price>{price}</p>}
      <Watch session={session} moves={moves} paused={!free}>
        <p class="ways">
          <button type="button" class="btn" onClick={() => session.view.show()}>
            {say.floodResult.playBoard}
          </button>
          <button type="button" class="btn" onClick={() => session.view.show("review")}>
            {say.floodResult.review}
          </button>
        </p>
      </Watch>
    </>
  );
}

/** The solver's best line, played from the start. */
export function Solution({ session }: { session: Session }): JSX.Element {
  const { found, failed } = useSearch(session.solver, "solution", "", () => session.game.takeHelp());
  if (!found) {
    return (
      <p class="h-20 text-muted" role="status">
        {failed ? say.flood.solverFailed : say.floodPanels.searching}
      </p>
    );
  }
  return (
    <Watch session={session} moves={found.moves}>
      <p class="mt-3 text-sm text-muted" data-solution={found.moves}>
        {found.optimal
          ? say.floodPanels.shortest({ moves: found.moves.length })
          : say.floodPanels.shortestFound({ moves: found.moves.length })}
      </p>
    </Watch>
  );
}
