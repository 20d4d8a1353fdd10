import type { JSX } from "preact";
import { loadBoard } from "../../browser/flood/saved.ts";
import { outbox } from "../../browser/record/outbox.ts";
import type { GameReport } from "../../engine/flood/result.ts";
import type { DayBoard } from "../../engine/today/today.ts";
import { say } from "../../words/say.ts";
import { BoardAt } from "./pictures.tsx";

interface Props {
  kind: "daily" | "puzzle";
  title: string;
  board: DayBoard;
  /** What it says until the player has begun. */
  invitation: string;
  /** Whether this device's own games can be read yet. */
  ready: boolean;
}

/** How the board stands, and the words on its button. The record's win comes before anything on this device. */
function standingOf(
  { board: { path, moves, assisted }, invitation, ready }: Props,
): [string, string, string?] {
  if (moves !== null) {
    return [assisted ? say.today.wonWithHelp({ moves }) : say.today.won({ moves }), say.today.share];
  }
  if (!ready) return [invitation, say.today.play];
  const isUnsent = outbox().waiting.value.some(({ url, body }) =>
    url === "/api/results" && (body as GameReport).board === path
  );
  if (isUnsent) return [say.today.unsent, say.today.open];
  const saved = loadBoard(path);
  if (!saved?.history.cursor || saved.report) return [invitation, say.today.play];
  const { moves: played, cursor } = saved.history;
  return [say.today.soFar({ moves: cursor }), say.today.continue, played.slice(0, cursor)];
}

/** Today's board or today's puzzle. */
export function DayCard(props: Props): JSX.Element {
  const { kind, title, board } = props, [note, action, moves] = standingOf(props), won = board.moves !== null;
  return (
    <a class="day-card" href={board.path} data-today={kind} data-won={won || undefined}>
      <div aria-hidden="true">
        <div class="today-picture">
          <BoardAt path={board.path} moves={moves} />
        </div>
      </div>
      <h2>{title}</h2>
      <p>{note}</p>
      <span class={won ? "btn" : "btn-main"}>{action}</span>
    </a>
  );
}
