import type { JSX } from "preact";
import { dayName } from "../../words/dates.ts";
import { challengeLink } from "../../engine/flood/link.ts";
import { boardOf, parseBoardPath } from "../../engine/flood/path.ts";
import { challengeIn, type GroupView } from "../../engine/groups/view.ts";
import { tidyName } from "../../engine/name.ts";
import { boardName } from "../../words/board-name.ts";
import { say } from "../../words/say.ts";
import { BoardPicture } from "../flood/board/BoardPicture.tsx";
import { challengeHeading, leadOf } from "./words.ts";

/** The board that a group's page shows, and the way to play it. */
export function BoardCard({ view, today }: { view: GroupView; today: string }): JSX.Element {
  const { date, finished } = view, board = boardOf(parseBoardPath(view.board));
  const href = challengeLink(view.board, challengeIn(view));
  const heading = date === null ? challengeHeading(view) : date === today ? say.today.board : dayName(date);
  // Someone new to a daily group is asked to join it first.
  const main = !finished && (view.members.some(({ you }) => you) || !date);
  return (
    <section class="card">
      <div class="flex flex-wrap items-center justify-center gap-4">
        <a
          class="m-[3px] block flex-none"
          style={`width:calc(min(120px, 30vw) * ${Math.min(1, board.width / board.height)})`}
          href={href}
          tabIndex={-1}
        >
          <BoardPicture board={board} label={say.groups.board} />
        </a>
        <div class="flex min-w-0 flex-1 basis-32 flex-col gap-3">
          <div class="break-words">
            <h2 class="heading leading-tight">{heading}</h2>
            {!date && tidyName(boardName(view.board)) !== view.title && <p>{boardName(view.board)}</p>}
            <p class="mt-1 text-sm text-muted">{leadOf(view)}</p>
          </div>
          <a class={`px-2 sm:self-start sm:px-10 ${main ? "btn-main" : "btn"}`} href={href} data-play>
            {finished ? say.scoreboard.openBoard : say.scoreboard.play}
          </a>
        </div>
      </div>
    </section>
  );
}
