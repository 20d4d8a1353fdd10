import type { JSX } from "preact";
import { BACK, FORWARD, Icon } from "../site/Icon.tsx";
import { Stars } from "../site/Stars.tsx";
import { shortDate } from "../../words/dates.ts";
import type { HistoryRow, Stats } from "../../engine/record/stats.ts";

function Verdict({ row: { won, stars, assisted, resigned, drawn } }: { row: HistoryRow }): JSX.Element {
  if (stars) return <Stars count={stars} />;
  if (won) return <b class="text-sm text-good">{assisted ? "Won with help" : "Won"}</b>;
  if (drawn) return <b class="text-sm text-muted">Draw</b>;
  return <b class="text-sm text-bad">{resigned ? "Resigned" : "Lost"}</b>;
}

/** One page of finished games, each a link to its review. */
export function History({ history: { rows, newer, older } }: Pick<Stats, "history">): JSX.Element {
  return (
    <>
      <p class="mb-2 text-sm text-muted">
        A flood game opens in the review, which counts as help: a retry on that board then earns no stars.
      </p>
      <ol>
        {rows.map((row) => (
          <li key={row.href} class="border-t border-line">
            <a
              class="-mx-2 flex items-center gap-2 rounded-lg px-2 py-2 hover:bg-well"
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
        <nav class="mt-3 flex" aria-label="History pages">
          {newer && (
            <a class="btn" href={newer} rel="prev">
              <Icon d={BACK} />Newer
            </a>
          )}
          {older && (
            <a class="btn ml-auto" href={older} rel="next">
              Older<Icon d={FORWARD} />
            </a>
          )}
        </nav>
      )}
    </>
  );
}
