import type { JSX } from "preact";
import { BACK, FORWARD, Icon } from "../site/Icon.tsx";
import { Stars } from "../site/Stars.tsx";
import { shortDate } from "../../words/dates.ts";
import type { HistoryRow, Stats } from "../../engine/record/stats.ts";
import { say } from "../../words/say.ts";

function Verdict({ row: { won, stars, assisted, resigned, drawn } }: { row: HistoryRow }): JSX.Element {
  if (stars) return <Stars count={stars} />;
  if (won) return <b class="text-sm text-good">{assisted ? say.stats.wonWithHelp : say.stats.won}</b>;
  if (drawn) return <b class="text-sm text-muted">{say.stats.draw}</b>;
  return <b class="text-sm text-bad">{resigned ? say.stats.resigned : say.stats.lost}</b>;
}

/** One page of finished games, each a link to its review. */
export function History({ history: { rows, newer, older } }: Pick<Stats, "history">): JSX.Element {
  return (
    <>
      <p class="mb-2 text-sm text-muted">
        {say.stats.historyNote}
      </p>
      <ol>
        {rows.map((row) => (
          <li key={row.href} class="border-t border-line">
            <a
              class="-mx-2 flex items-center gap-2 rounded-lg px-2 py-2 hover:bg-well rtl:[&>svg]:mirrored"
              href={row.href}
              data-game
            >
              <span class="min-w-0 flex-1">
                <b class="block">{row.title}</b>
                <span class="block break-words text-sm text-muted">{row.detail}</span>
              </span>
              <span class="flex flex-none flex-col items-end gap-1">
                <Verdict row={row} />
                <time class="text-xs text-muted" dateTime={row.date}>{shortDate(row.date)}</time>
              </span>
              <Icon d={FORWARD} />
            </a>
          </li>
        ))}
      </ol>
      {(newer || older) && (
        <nav class="mt-3 flex rtl:[&_svg]:mirrored" aria-label={say.stats.historyPages}>
          {newer && (
            <a class="btn" href={newer} rel="prev">
              <Icon d={BACK} />
              {say.stats.newer}
            </a>
          )}
          {older && (
            <a class="btn ms-auto" href={older} rel="next">
              {say.stats.older}
              <Icon d={FORWARD} />
            </a>
          )}
        </nav>
      )}
    </>
  );
}
