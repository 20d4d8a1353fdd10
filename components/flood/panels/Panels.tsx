import type { JSX } from "preact";
import type { Session } from "../../../browser/flood/session.ts";
import type { Visit } from "../../../browser/flood/visit.ts";
import { count } from "../../../engine/words.ts";
import { Dialog } from "../../site/Dialog.tsx";
import { lazy } from "../../site/lazy.tsx";
import { AskFirst } from "./AskFirst.tsx";
import { Panel } from "./Panel.tsx";

const BoardTable = lazy(async () => (await import("./BoardTable.tsx")).BoardTable);
const Replay = lazy(async () => (await import("./Replay.tsx")).Replay);
const Review = lazy(async () => (await import("../review/Review.tsx")).Review);
const Share = lazy(async () => (await import("./Share.tsx")).Share);
const Solution = lazy(async () => (await import("./Solution.tsx")).Solution);

/** Whether a review would give away a board that the player has yet to finish. Stats links only to finished ones. */
function wouldSpoil(session: Session): boolean {
  const fromStats = document.referrer.split("?")[0] === `${location.origin}/stats`;
  return !session.helped.value && !session.outcome.value && !fromStats;
}

/** The panel that is open, if any. Each loads its script when it is first opened. */
export function Panels({ visit: { session, solver } }: { visit: Visit }): JSX.Element | null {
  const replay = session.replay.value, close = (): void => session.show();
  switch (session.panel.value) {
    case "share":
      return (
        <Dialog title="Share" onClose={close} inHistory>
          <Share session={session} />
        </Dialog>
      );
    case "table":
      return (
        <Panel key="table" title="The board as a table" onClose={close}>
          <BoardTable session={session} />
        </Panel>
      );
    case "replay":
      return (
        <Panel key="replay" title={`Replay: ${count(replay!.length, "move")}`} onClose={close}>
          <Replay session={session} moves={replay!} />
        </Panel>
      );
    case "solution":
      return (
        <AskFirst key="solution" session={session} what="the solution" ask={!session.outcome.value}>
          <Panel title="Solution" onClose={close}>
            <Solution session={session} solver={solver} />
          </Panel>
        </AskFirst>
      );
    case "review":
      return (
        <AskFirst key="review" session={session} what="the review" ask={wouldSpoil(session)}>
          <Panel title="Review" onClose={close}>
            <Review session={session} solver={solver} moves={replay ?? session.played.value} />
          </Panel>
        </AskFirst>
      );
    default:
      return null;
  }
}
