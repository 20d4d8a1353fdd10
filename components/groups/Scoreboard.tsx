import type { ComponentChildren, JSX } from "preact";
import { replaysLink } from "../../engine/groups/links.ts";
import { type GroupView, type Line, type MemberView, rankMembers } from "../../engine/groups/view.ts";
import { marksOf } from "./words.ts";

const MISSES = { lost: "out of moves", late: "won late" };

/** The column's heading names the unit for those who can see it. */
function Figure({ value, one, many }: { value: number; one: string; many: string }): JSX.Element {
  return (
    <>
      {value} <span class="sr-only">{value === 1 ? one : many}</span>
    </>
  );
}

function Moves({ member: { moves, missed } }: { member: MemberView }): JSX.Element {
  if (moves !== null) return <Figure value={moves} one="move" many="moves" />;
  return <small>{missed ? MISSES[missed] : "not yet"}</small>;
}

function Row({ view, member, place }: Line & { view: GroupView }): JSX.Element {
  const marks = marksOf(member), { points } = member;
  return (
    <li data-member={member.name} data-points={points} data-you={member.you || undefined}>
      <b class="place" data-first={place === 1 || undefined}>{place}</b>
      <div class="who">
        <bdi class="notranslate font-bold">{member.name}</bdi>
        {member.you && <span class="ml-1 text-sm text-muted">(you)</span>}
        <p>
          {marks && <span>{marks}</span>}
          {member.replay && !member.you && (
            <a class="link text-ink" href={replaysLink(view.id, view.date, member.id)}>Watch</a>
          )}
        </p>
      </div>
      <p class="figure" data-minor={points !== undefined || undefined}>
        <Moves member={member} />
      </p>
      {points !== undefined && (
        <p class="figure">
          <Figure value={points} one="point" many="points" />
        </p>
      )}
    </li>
  );
}

interface Props {
  view: GroupView;
  /** In a daily group, what heads the list in place of its title, and the heading of the day's moves. */
  week?: { header: ComponentChildren; day: string };
  /** Notes under the list. */
  children?: ComponentChildren;
}

/** The one list of a group's members, leaders first. */
export function Scoreboard({ view, week, children }: Props): JSX.Element {
  const watchLater = !view.finished && view.members.some(({ moves }) => moves !== null);
  return (
    <section id="scoreboard" class="card scoreboard" data-scoreboard data-week={week ? "" : undefined}>
      {week?.header ?? <h2 class="heading">Scoreboard</h2>}
      <div class="columns" aria-hidden="true">
        <span>{week?.day ?? "Moves"}</span>
        {week && <span>Week's points</span>}
      </div>
      <ol>
        {rankMembers(view).map((row) => <Row key={row.member.id} view={view} {...row} />)}
      </ol>
      <div class="flex flex-col gap-1 text-sm text-muted">
        {watchLater && <p>Finish the board, and you can watch how the others did it.</p>}
        {children ?? <p>Only your first win counts.</p>}
      </div>
    </section>
  );
}
