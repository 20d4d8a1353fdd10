import type { JSX } from "preact";
import { replay } from "../../engine/azool/game.ts";
import { unpackTranscript } from "../../engine/azool/packed.ts";
import { moveCount } from "../../engine/azool/transcript.ts";
import { resultOf } from "../../engine/azool/scoring.ts";
import { describeWait } from "../../engine/tables/limits.ts";
import { isOpen, isYourTurn } from "../../engine/tables/turn.ts";
import type { TableView } from "../../engine/tables/view.ts";
import { TILE_NAMES } from "../../engine/azool/tiles.ts";
import { FORWARD, Icon } from "../site/Icon.tsx";
import { namesIn } from "./names.ts";

/** The older ones are in the player's record. */
const ENDED_SHOWN = 3;

function headline(table: TableView): string {
  const { seats, seat, status, turn } = table;
  if (status === "waiting") return "Waiting for players";
  if (status !== "playing") return status === "finished" ? "Finished: result and review" : "Stopped";
  if (seats[seat!].standIn) return "A bot is standing in for you";
  if (seats[seat!].invited) return "You are invited to a rematch";
  return isYourTurn(table) ? "Your turn" : `${namesIn(table)[turn]} to play`;
}

/** The round and scores, and the last move. */
function progress(table: TableView): string[] {
  const { game, seat, status, quietFor } = table;
  const ago = quietFor < 60_000 ? "just now" : `${describeWait(quietFor, Math.floor)} ago`;
  if (status === "waiting") return [];
  const record = unpackTranscript(game), steps = replay(record), { state } = steps.at(-1)!;
  const { final } = resultOf(state), scores = final ?? state.boards.map(({ score }) => score);
  const tally = [scores[seat!], ...scores.toSpliced(seat!, 1)].join("–");
  if (final) return [`Score ${tally}, ${ago}`];
  const last = steps.findLast((step) => step.kind === "move");
  const mover = last && (last.seat === seat ? "You" : namesIn(table, moveCount(record))[last.seat]);
  return [
    `Round ${state.round}, score ${tally}`,
    last ? `${mover} took ${TILE_NAMES[last.move.color]}, ${ago}` : `Started ${ago}`,
  ];
}

function Entry({ table }: { table: TableView }): JSX.Element {
  const { id, seats, seat } = table;
  const others = namesIn(table).filter((_, index) => index !== seat && seats[index].kind !== "empty");
  const company = others.length > 0 ? `With ${others.join(", ")}` : `A table for ${seats.length}`;
  return (
    <a
      class={isYourTurn(table) ? "btn-main w-full py-2" : "btn w-full py-2"}
      href={`/azool/tables/${id}`}
      {...isOpen(table) ? { "data-open-table": id } : { "data-ended-table": id }}
    >
      <span class="min-w-0 flex-1 break-words text-left">
        <span class="block">{headline(table)}</span>
        {[company, ...progress(table)].map((line) => (
          <span key={line} class="block text-sm font-normal">{line}</span>
        ))}
      </span>
      <Icon d={FORWARD} />
    </a>
  );
}

/** The player's open tables, and those that ended last. */
export function TableList({ tables }: { tables: readonly TableView[] }): JSX.Element {
  const ended = tables.filter((table) => !isOpen(table)).slice(0, ENDED_SHOWN);
  return (
    <ul class="flex flex-col gap-3 pb-1" aria-label="Your tables">
      {[...tables.filter(isOpen), ...ended].map((table) => (
        <li key={table.id}>
          <Entry table={table} />
        </li>
      ))}
    </ul>
  );
}
