import type { JSX } from "preact";
import type { Rivalry } from "../../engine/tables/rivalries.ts";

const SHOWN = 10;

/** On a group's page: the way to invite members to a game, and how they have done against each other. */
export function GroupTables(
  { group, rivalries }: { group: string; rivalries: readonly Rivalry[] },
): JSX.Element {
  return (
    <section class="card flex flex-col gap-3" aria-labelledby="group-tables" data-group-tables>
      <h2 class="heading" id="group-tables">Play each other</h2>
      {rivalries.length === 0
        ? <p class="text-muted">Invite someone from this group to a game. Your wins will show here.</p>
        : (
          <ul aria-label="Wins against each other">
            {rivalries.slice(0, SHOWN).map(({ names, wins, yours }, index) => (
              <li
                key={index}
                class="grid grid-cols-[minmax(0,1fr)_auto_minmax(0,1fr)] items-center gap-3 border-t border-line py-2"
                data-rivalry
              >
                <bdi class={yours ? "truncate text-right font-bold" : "truncate text-right"}>
                  {yours ? "You" : names[0]}
                </bdi>{" "}
                <b class="rounded-lg bg-well px-2 tabular-nums">{`${wins[0]} – ${wins[1]}`}</b>{" "}
                <bdi class="truncate">{names[1]}</bdi>
              </li>
            ))}
          </ul>
        )}
      <a class="btn" href={`/groups/${group}/play`} data-invite-to-table>Invite to a game</a>
    </section>
  );
}
