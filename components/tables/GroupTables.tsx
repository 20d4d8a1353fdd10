import type { JSX } from "preact";
import type { Rivalry } from "../../engine/tables/rivalries.ts";
import { sayScore } from "../../words/intl.ts";
import { say } from "../../words/say.ts";

const SHOWN = 10;

/** On a group's page: the way to invite members to a game, and how they have done against each other. */
export function GroupTables(
  { group, rivalries }: { group: string; rivalries: readonly Rivalry[] },
): JSX.Element {
  return (
    <section class="card flex flex-col gap-3" aria-labelledby="group-tables" data-group-tables>
      <h2 class="heading" id="group-tables">{say.lobby.playEachOther}</h2>
      {rivalries.length === 0
        ? <p class="text-muted">{say.lobby.noRivalries}</p>
        : (
          <ul aria-label={say.lobby.rivalries}>
            {rivalries.slice(0, SHOWN).map(({ names, wins, yours }, index) => (
              <li
                key={index}
                class="grid grid-cols-[minmax(0,1fr)_auto_minmax(0,1fr)] items-center gap-3 border-t border-line py-2"
                data-rivalry
              >
                <span class={yours ? "truncate text-end font-bold" : "truncate text-end"}>
                  <bdi>{yours ? say.site.seat.you : names[0]}</bdi>
                </span>{" "}
                <b class="rounded-lg bg-well px-2 tabular-nums">
                  {sayScore(wins, " – ")}
                </b>{" "}
                <span class="truncate">
                  <bdi>{names[1]}</bdi>
                </span>
              </li>
            ))}
          </ul>
        )}
      <a class="btn" href={`/groups/${group}/play`} data-invite-to-table>{say.lobby.invite}</a>
    </section>
  );
}
