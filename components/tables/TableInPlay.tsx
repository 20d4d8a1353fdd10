import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { GAME_NAMES } from "../../browser/tables/api.ts";
import type { TableClient } from "../../browser/tables/client.ts";
import type { SeatView } from "../../engine/tables/view.ts";
import type { Occupant } from "../site/occupants.ts";
import { Presence, ReactionBubble } from "./company.tsx";
import type { TableGame } from "./game.ts";
import { RematchButton } from "./Rematch.tsx";
import { TableControls } from "./TableControls.tsx";
import { TurnClock, useHasCome } from "./TurnClock.tsx";
import { situation } from "./words.ts";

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

function noteOn({ invited, standIn, left }: SeatView, you: boolean): string | undefined {
  if (left) return `${left.name} left`;
  if (invited && !you) return "invited";
  if (standIn) return "away";
  return you ? "you" : undefined;
}

/** Who is present is known only while the connection is `live`. */
function occupantsOf(client: TableClient, live: boolean): Occupant[] {
  const { seats, seat: own } = client.view.value;
  return seats.map((seat, index) => ({
    name: seat.name,
    bot: seat.kind === "bot" || seat.standIn,
    you: index === own,
    note: noteOn(seat, index === own),
    before: seat.left ?? undefined,
    badge: seat.kind === "human" && (
      <>
        {live && index !== own && <Presence present={seat.present} />}
        <ReactionBubble client={client} seat={index} />
      </>
    ),
  }));
}

/** A table whose game has started: the board view, and what only an online game has. */
export function TableInPlay({ game, client, url, justStarted, warning, notice }: Props): JSX.Element {
  const view = client.view.value, { seat, seats, turn, status, standInWait } = view;
  const played = client.played.value, gameName = GAME_NAMES[game.kind];
  const names = seats.map(({ name, left }) => left?.name ?? name);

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
        {seat === null ? `Watching a game of ${gameName}` : `${gameName} online`}
      </h1>
      <game.Board
        game={played}
        players={players}
        seats={movable}
        home={seat ?? undefined}
        onMove={(move) => client.move(move)}
        warning={warning}
        notice={notice ?? situation(game, view, overdue)}
        clock={timed && !warning && <TurnClock first={standInWait} ends={client.standInAt.value} />}
        controls={
          <>
            <TableControls
              client={client}
              url={url}
              onSave={game.save && (() => game.save!(played, names))}
              replaceable={replaceable}
            />
            {status === "stopped" && <RematchButton client={client} />}
          </>
        }
        ending={
          <>
            <RematchButton client={client} />
            <a class="btn" href={game.reviewPath(played, names, seat ?? undefined)} data-review-link>
              Review
            </a>
          </>
        }
      />
    </>
  );
}
