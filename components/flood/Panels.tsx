import type { JSX } from "preact";
import type { Visit } from "../../browser/flood/visit.ts";
import { count } from "../../engine/words.ts";
import { lazy } from "../site/lazy.tsx";
import { AskFirst } from "./AskFirst.tsx";
import { Panel } from "./Panel.tsx";

const BoardTable = lazy(async () => (await import("./BoardTable.tsx")).BoardTable);
const Replay = lazy(async () => (await import("./Replay.tsx")).Replay);
const Review = lazy(async () => (await import("./Review.tsx")).Review);
const Share = lazy(async () => (await import("./Share.tsx")).Share);
const Solution = lazy(async () => (await import("./Solution.tsx")).Solution);

/** Whether a review would give away a board that the player has yet to finish. Stats links only to finished ones. */
function wouldSpoil({ session }: Visit): boolean {
  const fromStats = document.referrer.split("?")[0] === `${location.origin}/stats`;
  return !session.helped.value && !session.outcome.value && !fromStats;
}

function contents(visit: Visit): [title: string, body: JSX.Element] | undefined {
  const { session, solver } = visit, replay = session.replay.value;
  switch (session.panel.value) {
    case "share":
      return ["Share", <Share key="share" session={session} />];
    case "table":
      return ["The board as a table", <BoardTable key="table" session={session} />];
    case "replay":
      return [
        `Replay: ${count(replay!.length, "move")}`,
        <Replay key="replay" session={session} moves={replay!} />,
      ];
    case "solution":
      return [
        "Solution",
        <AskFirst key="solution" session={session} what="the solution" ask={!session.outcome.value}>
          <Solution session={session} solver={solver} />
        </AskFirst>,
      ];
    case "review":
      return [
        "Review",
        <AskFirst key="review" session={session} what="the review" ask={wouldSpoil(visit)}>
          <Review session={session} solver={solver} moves={replay ?? session.played.value} />
        </AskFirst>,
      ];
  }
}

/** The panel that is open, if any. Each loads its script when it is first opened. */
export function Panels({ visit }: { visit: Visit }): JSX.Element | null {
  const { session } = visit, open = session.ready.value && contents(visit);
  if (!open) return null;
  const [title, body] = open;
  const sheet = session.watched.value === undefined && session.panel.value !== "table";
  return <Panel key={title} title={title} sheet={sheet} onClose={() => session.show()}>{body}</Panel>;
}
