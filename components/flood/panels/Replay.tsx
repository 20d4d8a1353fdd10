import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Session } from "../../../browser/flood/session.ts";
import { priceOf } from "../play/price.ts";
import { Watch } from "./Watch.tsx";

/** A link's game. Someone else's is help, so it waits at the start, beside its price, until the player steps on. */
export function Replay({ session, moves }: { session: Session; moves: string }): JSX.Element {
  const free = useMemo(() => session.helped.value || session.saved.value?.report?.moves === moves, []);
  const begun = session.moveCount.value > 0;
  useLayoutEffect(() => {
    if (begun && !free) session.takeHelp();
  }, [begun]);
  return (
    <>
      {!free && <p class="mb-2 text-sm font-semibold" data-price>{priceOf(session, "watching")}</p>}
      <Watch session={session} moves={moves} paused={!free}>
        <p class="ways">
          <button type="button" class="btn" onClick={() => session.show()}>Play this board</button>
          <button type="button" class="btn" onClick={() => session.show("review")}>Review</button>
        </p>
      </Watch>
    </>
  );
}
