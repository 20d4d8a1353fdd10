import type { JSX } from "preact";
import { replaysLink } from "../../engine/groups/links.ts";
import { type GroupView, type MemberView, rankBoard } from "../../engine/groups/view.ts";
import { MemberLine, Ranking } from "./Ranking.tsx";
import { marksOf } from "./words.ts";

function Row({ view, member, place }: { view: GroupView; member: MemberView; place?: number }): JSX.Element {
  const marks = marksOf(member);
  const watchable = member.replay && !member.you;
  const note = (marks || watchable) && (
    <>
      {marks && <span class="py-1">{marks}</span>}
      {watchable && <a class="link py-1 text-ink" href={replaysLink(view.id, view.date, member.id)}>Watch</a>}
    </>
  );
  return (
    <div data-member={member.name}>
      <MemberLine member={member} place={place} note={note}>
        {member.moves === null ? "not yet" : (
          <>
            <b class="block text-xl font-extrabold leading-none text-ink">{member.moves}</b>{" "}
            {member.moves === 1 ? "move" : "moves"}
          </>
        )}
      </MemberLine>
    </div>
  );
}

function aboutWatching({ finished, members }: GroupView): string {
  if (!finished) return "Finish the board to watch the others' games.";
  return members.some(({ replay, you }) => replay && !you) ? "Watch a game to compare it with yours." : "";
}

/** Each member's first win on the board shown, best first. */
export function Scoreboard({ view }: { view: GroupView }): JSX.Element {
  const waiting = view.members.filter(({ moves }) => moves === null).map((member) => ({ member }));
  return (
    <section class="card px-[16px]" data-scoreboard>
      <h2 class="heading">Scoreboard</h2>
      <Ranking rows={[...rankBoard(view.members), ...waiting]}>
        {(row) => <Row view={view} {...row} />}
      </Ranking>
      <p class="text-sm text-muted">
        {`Each player's first win counts. ${aboutWatching(view)}`}
      </p>
    </section>
  );
}
