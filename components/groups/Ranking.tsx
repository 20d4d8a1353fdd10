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
