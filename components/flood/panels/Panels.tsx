import type { JSX } from "preact";
import type { Session } from "../../../browser/flood/session.ts";
import { Dialog } from "../../site/Dialog.tsx";
import { Review } from "../review/Review.tsx";
import { BoardTable } from "./BoardTable.tsx";
import { AskFirst, Question } from "./AskFirst.tsx";
import { Panel } from "./Panel.tsx";
import { Share } from "./Share.tsx";
import { Replay, Solution } from "./Watch.tsx";
import { say } from "../../../words/say.ts";

/** Whether a review would give away a board that the player is on, or has yet to play. Stats links only to played ones. */
function wouldSpoil({ game }: Session): boolean {
  const fromStats = document.referrer.split("?")[0] === `${location.origin}/stats`;
  return !game.helped.value && !game.report.value && (!!game.saved.value || !fromStats);
}

/** The panel that is open, if any. */
export function Panels({ session }: { session: Session }): JSX.Element | null {
  const replay = session.view.replay.value, close = (): void => session.view.show();
  switch (session.view.panel.value) {
    case "hint":
      return (
        <Question
          session={session}
          what="hint"
          onAgree={() => {
            close();
            session.adviser.hint();
          }}
        />
      );
    case "share":
      return (
        <Dialog title={say.flood.share} onClose={close} inHistory>
          <Share session={session} />
        </Dialog>
      );
    case "table":
      return (
        <Panel key="table" title={say.floodPanels.tableTitle} onClose={close}>
          <BoardTable session={session} />
        </Panel>
      );
    case "replay":
      return (
        <Panel key="replay" title={say.floodPanels.replayTitle({ moves: replay!.length })} onClose={close}>
          <Replay session={session} moves={replay!} />
        </Panel>
      );
    case "solution":
      return (
        <AskFirst key="solution" session={session} what="solution" ask={!session.game.report.value}>
          <Panel title={say.flood.solution} onClose={close}>
            <Solution session={session} />
          </Panel>
        </AskFirst>
      );
    case "review":
      return (
        <AskFirst key="review" session={session} what="review" ask={wouldSpoil(session)}>
          <Panel title={say.floodReview.title} onClose={close}>
            <Review session={session} moves={replay ?? session.game.played.value} />
          </Panel>
        </AskFirst>
      );
    default:
      return null;
  }
}
