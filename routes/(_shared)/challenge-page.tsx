/** What a challenge's link shows to someone new: its board, ready to play, under the name of whoever set it. */
import type { JSX } from "preact";
import { BoardFrame } from "../../components/flood/play/BoardFrame.tsx";
import { GroupLayout } from "../../components/groups/GroupLayout.tsx";
import { Joining } from "../../components/groups/Joining.tsx";
import { Scoreboard } from "../../components/groups/Scoreboard.tsx";
import { challengeHeading } from "../../components/groups/words.ts";
import type { BoardLink } from "../../engine/flood/link.ts";
import type { GroupView } from "../../engine/groups/view.ts";
import FloodDaily from "../../islands/FloodDaily.tsx";
import { BoardIsland } from "./board-island.tsx";

export interface ChallengeProps {
  view: GroupView;
  link: BoardLink;
  ofDay: boolean;
  /** The name to offer. */
  name: string;
  zone: string;
}

export function ChallengePage({ view, link, ofDay, name, zone }: ChallengeProps): JSX.Element {
  return (
    <GroupLayout view={view} game>
      <div class="challenge">
        <BoardFrame
          link={link}
          title={challengeHeading(view)}
          after={
            <div class="flex flex-col gap-3" data-before-game>
              <Scoreboard view={view} />
              <Joining view={view} name={name} />
            </div>
          }
        >
          <BoardIsland link={link} Daily={ofDay ? FloodDaily : undefined} zone={zone} />
        </BoardFrame>
      </div>
    </GroupLayout>
  );
}
