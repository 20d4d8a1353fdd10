import type { JSX } from "preact";
import { type GroupView, type MemberView, rankBoard } from "../../engine/groups/view.ts";
import { MemberLine } from "./MemberLine.tsx";
import { marksOf } from "./words.ts";

function Row({ view, member, place }: { view: GroupView; member: MemberView; place?: number }): JSX.Element {
  const marks = marksOf(member);
  const watchable = member.replay && !member.you;
  const replays = `/groups/${view.id}/replays?member=${member.id}${view.date ? `&date=${view.date}` : ""}`;
  const note = (marks || watchable) && (
    <>
      {marks && <span class="py-1">{marks}</span>}
      {watchable && <a class="link py-1 text-ink" href={replays}>Watch</a>}
    </>
  );
  return (
    <li class={`rounded-xl px-[8px] py-1.5 ${member.you ? "bg-well" : ""}`} data-member={member.name}>
      <MemberLine member={member} place={place} note={note}>
        {member.moves === null ? "not yet" : (
          <>
            <b class="block text-xl font-extrabold leading-none text-ink">{member.moves}</b>{" "}
            {member.moves === 1 ? "move" : "moves"}
          </>
        )}
      </MemberLine>
    </li>
  );
}

/** Each member's first win on the board shown, best first. */
export function Scoreboard({ view }: { view: GroupView }): JSX.Element {
  const waiting = view.members.filter(({ moves }) => moves === null);
  return (
    <section class="card px-[16px]" data-scoreboard>
      <h2 class="heading">Scoreboard</h2>
      <ol class="-mx-[8px] my-2">
        {rankBoard(view.members).map((row) => <Row key={row.member.id} view={view} {...row} />)}
        {waiting.map((member) => <Row key={member.id} view={view} member={member} />)}
      </ol>
      <p class="text-sm text-muted">
        {`Each player's first win counts. ${
          view.finished
            ? "Watch a game to compare it with yours."
            : "Finish the board to watch the others' games."
        }`}
      </p>
    </section>
  );
}
