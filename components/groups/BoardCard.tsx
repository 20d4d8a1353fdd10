import type { JSX } from "preact";
import { addDays } from "../../engine/flood/daily.ts";
import { dayName } from "../../engine/flood/date-words.ts";
import { challengeLink } from "../../engine/flood/link.ts";
import { boardOf, parseBoardPath } from "../../engine/flood/path.ts";
import { groupLink } from "../../engine/groups/links.ts";
import { challengeIn, type GroupView } from "../../engine/groups/view.ts";
import { BoardPicture } from "../flood/board/BoardPicture.tsx";
import { Pager } from "../site/Pager.tsx";
import { challengeHeading, leadOf, titleOfBoard } from "./words.ts";

/** The board that a group's page shows, and the way to play it. */
export function BoardCard({ view, today }: { view: GroupView; today: string }): JSX.Element {
  const { id, date, finished } = view;
  const board = boardOf(parseBoardPath(view.board));
  const href = challengeLink(view.board, challengeIn(view));
  const boardName = date ? "The daily board" : titleOfBoard(view.board);
  // Someone new to a daily group is asked to join it first.
  const main = !finished && (view.members.some(({ you }) => you) || !date);
  return (
    <section class="card flex flex-col gap-4">
      {date
        ? (
          <Pager
            unit="day"
            earlier={groupLink(id, addDays(date, -1))}
            later={date < today ? groupLink(id, addDays(date, 1)) : undefined}
          >
            {date === today ? "Today" : dayName(date)}
          </Pager>
        )
        : <h2 class="heading break-words text-2xl">{challengeHeading(view)}</h2>}
      <div class="flex flex-wrap items-center justify-center gap-4">
        <a
          class="m-[3px] block flex-none"
          style={`width:calc(min(120px, 30vw) * ${Math.min(1, board.width / board.height)})`}
          href={href}
          tabIndex={-1}
        >
          <BoardPicture board={board} label="The board" />
        </a>
        <div class="flex min-w-0 flex-1 basis-32 flex-col gap-3">
          <p class="break-words">
            {boardName !== view.title && <b class="block">{boardName}</b>}
            <span class="block text-muted">{leadOf(view)}</span>
          </p>
          <a class={`px-2 sm:self-start sm:px-10 ${main ? "btn-main" : "btn"}`} href={href} data-play>
            {finished ? "Open board" : "Play"}
          </a>
        </div>
      </div>
    </section>
  );
}
