import type { JSX } from "preact";
import { addDays } from "../../engine/flood/daily.ts";
import { dayName } from "../../engine/flood/date-words.ts";
import { boardOf, parseBoardPath } from "../../engine/flood/path.ts";
import { type GroupView, rankBoard, setterOf } from "../../engine/groups/view.ts";
import { count } from "../../engine/words.ts";
import { BoardPicture } from "../flood/BoardPicture.tsx";
import { Pager } from "../site/Pager.tsx";
import { groupLink, isolated, titleOfBoard } from "./words.ts";

function challengeHeading(view: GroupView): string {
  const setter = setterOf(view);
  if (!setter) return "The challenge";
  return setter.you ? "Your challenge" : `${isolated(setter.name)} challenges you`;
}

/** The board that a group's page shows, and the way to play it. */
export function BoardCard({ view, today }: { view: GroupView; today: string }): JSX.Element {
  const { id, date, finished } = view;
  const board = boardOf(parseBoardPath(view.board));
  const leader = rankBoard(view.members).at(0)?.member;
  const href = leader && !finished ? `${view.board}?beat=${leader.moves}` : view.board;
  const lead = leader && `${leader.you ? "You lead" : `${isolated(leader.name)} leads`} with`;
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
          style={`width:${Math.round(120 * Math.min(1, board.width / board.height))}px`}
          href={href}
          tabIndex={-1}
        >
          <BoardPicture board={board} label="The board" />
        </a>
        <div class="flex min-w-0 flex-1 basis-32 flex-col gap-3">
          <p class="break-words">
            <b class="block">{date ? "The daily board" : titleOfBoard(view.board)}</b>
            <span class="block text-sm text-muted">
              {leader ? `${lead} ${count(leader.moves!, "move")}.` : "Nobody has won it yet."}
            </span>
          </p>
          <a class={`sm:self-start sm:px-10 ${finished ? "btn" : "btn-main"}`} href={href} data-play>
            {finished ? "Open" : "Play"}
          </a>
        </div>
      </div>
    </section>
  );
}
