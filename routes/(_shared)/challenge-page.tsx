/** What a challenge's link shows to someone new: its board, ready to play, under the name of whoever set it. */
import { Head } from "$fresh/runtime.ts";
import type { JSX } from "preact";
import { BoardFrame } from "../../components/flood/play/BoardFrame.tsx";
import { GroupLayout } from "../../components/groups/GroupLayout.tsx";
import { Joining } from "../../components/groups/Joining.tsx";
import { Scoreboard } from "../../components/groups/Scoreboard.tsx";
import { challengeHeading } from "../../components/groups/words.ts";
import type { BoardLink } from "../../engine/flood/link.ts";
import type { GroupView } from "../../engine/groups/view.ts";
import FloodGame from "../../islands/FloodGame.tsx";
import { assetUrl } from "../../server/http/assets.ts";

export interface ChallengeProps {
  view: GroupView;
  link: BoardLink;
  /** The name to offer. */
  name: string;
  zone: string;
  firstVisit?: boolean;
}

export function ChallengePage({ view, link, name, zone, firstVisit }: ChallengeProps): JSX.Element {
  return (
    <GroupLayout view={view} game>
      <Head>
        <noscript>
          <style>{".if-scripts{display:none!important}"}</style>
        </noscript>
      </Head>
      <div class="challenge">
        <BoardFrame
          link={{ ...link, title: challengeHeading(view) }}
          zone={zone}
          after={
            <div class="flex flex-col gap-3" data-before-game>
              <Scoreboard view={view} />
              <Joining view={view} name={name} />
            </div>
          }
        >
          <FloodGame link={link} solver={assetUrl("solver.worker.js")} firstVisit={firstVisit} />
        </BoardFrame>
      </div>
    </GroupLayout>
  );
}
