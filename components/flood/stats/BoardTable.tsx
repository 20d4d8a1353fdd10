import type { JSX } from "preact";
import { Stars } from "../../site/Stars.tsx";
import type { BoardRow } from "../../../engine/flood/stats.ts";
import { say } from "../../../words/say.ts";
import { sayNumber } from "../../../words/intl.ts";

/** Games, wins, and the average and best count of the unassisted wins, for each level and each set of settings. */
export function BoardTable({ rows }: { rows: BoardRow[] }): JSX.Element {
  return (
    <div class="overflow-x-auto" role="group" aria-label={say.floodStats.table} tabIndex={0}>
      <table class="w-full text-end text-sm tabular-nums sm:text-base">
        <thead class="text-xs text-muted sm:text-sm">
          <tr>
            <th scope="col" class="pb-1 text-start">{say.floodStats.board}</th>
            {(["games", "wins", "average", "best"] as const).map((name) => (
              <th key={name} scope="col" class="pb-1 ps-2">{say.floodStats.columns[name]}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, detail, played, wins, unassisted, stars }, i) => (
            <tr key={i} class="border-t border-line">
              <th scope="row" class="py-1.5 text-start">
                <span class="flex flex-wrap items-center gap-x-2">
                  {name} <Stars count={stars} />
                </span>
                {detail && <span class="block text-xs font-normal text-muted">{detail}</span>}
              </th>
              <td>{sayNumber(played)}</td>
              <td>{sayNumber(wins)}</td>
              <td>
                {unassisted
                  ? sayNumber(unassisted.moves / unassisted.wins, { maximumFractionDigits: 1 })
                  : "–"}
              </td>
              <td class="font-bold">{unassisted?.best ?? "–"}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
