import type { ComponentChildren, JSX } from "preact";
import { replaysLink } from "../../engine/groups/links.ts";
import { type GroupView, type Line, type MemberView, rankMembers } from "../../engine/groups/view.ts";
import { sayNumber } from "../../words/intl.ts";
import { say } from "../../words/say.ts";
import { marksOf } from "./words.ts";

/** The column's heading names the unit for those who can see it. */
const unit = (text: ComponentChildren): JSX.Element => <span class="sr-only">{text}</span>;

function Moves({ member: { moves, missed } }: { member: MemberView }): JSX.Element {
  if (moves !== null) return <>{say.scoreboard.moves({ moves, unit })}</>;
  return <small>{say.scoreboard.missed[missed ?? "notYet"]}</small>;
}

function Row({ view, member, place }: Line & { view: GroupView }): JSX.Element {
  const marks = marksOf(member), { points } = member;
  return (
    <li data-member={member.name} data-points={points} data-you={member.you || undefined}>
      <b class="place" data-first={place === 1 || undefined}>{place && sayNumber(place)}</b>
      <div class="who">
        <bdi class="notranslate font-bold">{member.name}</bdi>
        {member.you && <span class="ms-1 text-sm text-muted">{say.scoreboard.you}</span>}
        <p>
          {marks && <span>{marks}</span>}
          {member.replay && !member.you && (
            <a class="link text-ink" href={replaysLink(view.id, view.date, member.id)}>
              {say.scoreboard.watch}
            </a>
          )}
        </p>
      </div>
      <p class="figure" data-minor={points !== undefined || undefined}>
        <Moves member={member} />
      </p>
      {points !== undefined && (
        <p class="figure">
          {say.scoreboard.points({ points, unit })}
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
      {week?.header ?? <h2 class="heading">{say.scoreboard.heading}</h2>}
      <div class="columns" aria-hidden="true">
        <span>{week?.day ?? say.scoreboard.movesColumn}</span>
        {week && <span>{say.scoreboard.pointsColumn}</span>}
      </div>
      <ol>
        {rankMembers(view).map((row) => <Row key={row.member.id} view={view} {...row} />)}
      </ol>
      <div class="flex flex-col gap-1 text-sm text-muted">
        {watchLater && <p>{say.scoreboard.watchLater}</p>}
        {children ?? <p>{say.scoreboard.firstWin}</p>}
      </div>
    </section>
  );
}
