import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { TableClient } from "../../browser/tables/client.ts";
import type { SeatView } from "../../engine/tables/view.ts";
import { say } from "../../words/say.ts";
import type { Occupant } from "../site/occupants.ts";
import { Presence, ReactionBubble } from "./company.tsx";
import type { TableGame } from "./game.ts";
import { RematchButton } from "./Rematch.tsx";
import { TableControls } from "./TableControls.tsx";
import { TurnClock, useHasCome } from "./TurnClock.tsx";
import { occupantsIn, situation } from "./words.ts";

interface Props {
  game: TableGame;
  client: TableClient;
  url: string;
  /** Something else stood in this place until now, and had the focus. */
  justStarted: boolean;
  /** Word of a lost connection. */
  warning?: string;
  /** Word of something that just happened or failed. */
  notice?: string;
}

function noteOn({ invited, standIn }: SeatView, you: boolean): string | undefined {
  if (invited && !you) return say.tables.invited;
  if (standIn) return say.tables.away;
  return you ? say.tables.you : undefined;
}

/** Who is present is known only while the connection is `live`. */
function occupantsOf(client: TableClient, live: boolean): Occupant[] {
  const view = client.view.value;
  return occupantsIn(view).map((occupant, index) => {
    const seat = view.seats[index], you = index === view.seat;
    if (seat.kind !== "human") return occupant;
    const badge = (
      <>
        {live && !you && <Presence present={seat.present} />}
        <ReactionBubble client={client} seat={index} />
      </>
    );
    return { ...occupant, note: noteOn(seat, you), badge };
  });
}

/** A table whose game has started: the board view, and what only an online game has. */
export function TableInPlay({ game, client, url, justStarted, warning, notice }: Props): JSX.Element {
  const view = client.view.value, { seat, seats, turn, status, standInWait } = view;
  const played = client.played.value, gameName = say.names.games[game.kind];
  const credits = { names: seats.map(({ name, left }) => left?.name ?? name), absences: view.absences };

  // What had the focus is gone when the game takes its place, and the page may have been scrolled to the QR code.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (!justStarted) return;
    heading.current!.focus({ preventScroll: true });
    scrollTo({ top: 0 });
  }, []);

  const away = status === "playing" && seat !== null && seats[seat].standIn;
  const movable = useMemo(() => seat === null || away ? [] : [seat], [seat, away]);
  const players = occupantsOf(client, !warning);
  // With nobody to call a stand-in, a turn has no limit.
  const timed = standInWait !== null && seats.filter(({ kind }) => kind === "human").length > 1;
  const overdue = useHasCome(timed ? client.standInAt.value : null);
  const replaceable = overdue || (seats[turn].invited && !seats[turn].standIn);

  return (
    <>
      <h1 ref={heading} class="sr-only" tabIndex={-1}>
        {seat === null ? say.tables.watchingGame({ game: gameName }) : say.tables.online({ game: gameName })}
      </h1>
      <game.Board
        game={played}
        players={players}
        seats={movable}
        home={seat ?? undefined}
        onMove={(move) => client.move(move)}
        warning={warning}
        notice={notice ?? situation(game, view, overdue)}
        clock={timed && !warning && (
          <TurnClock pace={view} first={standInWait} ends={client.standInAt.value} />
        )}
        controls={
          <>
            <TableControls
              client={client}
              url={url}
              onSave={game.save && (() => game.save!(played, credits))}
              replaceable={replaceable}
            />
            {status === "stopped" && <RematchButton client={client} />}
          </>
        }
        ending={
          <>
            <RematchButton client={client} />
            <a class="btn" href={game.reviewPath(played, credits, seat ?? undefined)} data-review-link>
              {say.tables.review}
            </a>
          </>
        }
      />
    </>
  );
}
