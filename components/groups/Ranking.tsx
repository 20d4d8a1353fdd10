import type { ComponentChildren, JSX } from "preact";
import type { MemberView } from "../../engine/groups/view.ts";

/** A long list shows this many, and the player's own line, until it is unfolded. */
const SHOWN = 8;
/** Fewer lines than this are not worth folding away. */
const FEWEST_FOLDED = 3;

interface Props<Row> {
  rows: Row[];
  children(row: Row): ComponentChildren;
}

/** A line for each member, in the order given. It unfolds without scripts. */
export function Ranking<Row extends { member: MemberView }>({ rows, children }: Props<Row>): JSX.Element {
  const folds = rows.length >= SHOWN + FEWEST_FOLDED;
  return (
    <div class="ranking">
      <ol>
        {rows.map((row, i) => (
          <li
            key={row.member.id}
            class={row.member.you ? "bg-well" : undefined}
            data-folded={folds && i >= SHOWN && !row.member.you || undefined}
          >
            {children(row)}
          </li>
        ))}
      </ol>
      {folds && (
        <label>
          <input type="checkbox" />
          {`Show all ${rows.length} members`}
        </label>
      )}
    </div>
  );
}

interface LineProps {
  member: MemberView;
  place?: number;
  /** Goes under the name. */
  note?: ComponentChildren;
  /** The figure at the end of the line. */
  children: ComponentChildren;
}

/** A member's place, name and figure, in a scoreboard or the week's standings. */
export function MemberLine({ member, place, note, children }: LineProps): JSX.Element {
  const medal = place === 1 ? "border-ink bg-accent text-on-accent" : "border-line";
  return (
    <div class="flex items-center gap-[10px]">
      <b
        class={`grid h-[32px] w-[32px] flex-none place-items-center rounded-full border-2 text-[15px] ${medal}`}
      >
        {place}
      </b>
      <div class="min-w-0 flex-1 leading-tight [overflow-wrap:anywhere]">
        <bdi class="notranslate font-bold">{member.name}</bdi>
        {member.you && <span class="ml-1 text-sm text-muted">(you)</span>}
        {note && <p class="flex flex-wrap gap-x-3 text-sm text-muted">{note}</p>}
      </div>
      <p class="flex-none text-right text-xs leading-none text-muted">{children}</p>
    </div>
  );
}
