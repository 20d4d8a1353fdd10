import type { JSX } from "preact";
import { Stars } from "../../site/Stars.tsx";
import { formatNumber } from "../../record/format.ts";
import type { BoardRow } from "../../../engine/flood/stats.ts";

/** Games, wins, and the average and best count of the unassisted wins, for each level and each set of settings. */
export function BoardTable({ rows }: { rows: BoardRow[] }): JSX.Element {
  return (
    <div class="overflow-x-auto" role="group" aria-label="Games by board" tabIndex={0}>
      <table class="w-full text-right text-sm tabular-nums sm:text-base">
        <thead class="text-xs text-muted sm:text-sm">
          <tr>
            <th scope="col" class="pb-1 text-left">Board</th>
            {["Games", "Wins", "Avg.", "Best"].map((name) => (
              <th key={name} scope="col" class="pb-1 pl-2">{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, detail, played, wins, unassisted, stars }, i) => (
            <tr key={i} class="border-t border-line">
              <th scope="row" class="py-1.5 text-left">
                <span class="flex flex-wrap items-center gap-x-2">
                  {name} <Stars count={stars} />
                </span>
                {detail && <span class="block text-xs font-normal text-muted">{detail}</span>}
              </th>
              <td>{formatNumber(played)}</td>
              <td>{formatNumber(wins)}</td>
              <td>{unassisted ? formatNumber(unassisted.moves / unassisted.wins) : "–"}</td>
              <td class="font-bold">{unassisted?.best ?? "–"}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
