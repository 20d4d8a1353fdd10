import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { TableClient } from "../../browser/tables/client.ts";
import { reviewLink } from "../../engine/azool/review/link.ts";
import type { SeatView, TableView } from "../../engine/tables/view.ts";
import { GameView } from "../azool/board/GameView.tsx";
import type { Occupant } from "../site/occupants.ts";
import { Presence } from "./Presence.tsx";
import { ReactionBubble } from "./Reactions.tsx";
import { RematchButton } from "./Rematch.tsx";
import { situation } from "./situation.ts";
import { TableControls } from "./TableControls.tsx";
import { TurnClock } from "./TurnClock.tsx";

interface Props {
  client: TableClient;
  url: string;
  /** Something else stood in this place until now, and had the focus. */
  justStarted: boolean;
  /** Word of a lost connection. */
  warning?: string;
  /** Word of something that just happened or failed. */
  notice?: string;
}

/** Whether `time` has come. The component is drawn again when it does. */
function useHasCome(time: number | null): boolean {
  const [come, setCome] = useState<number>();
  useEffect(() => {
    if (time === null) return;
    const timer = setTimeout(() => setCome(time), time - Date.now());
    return () => clearTimeout(timer);
  }, [time]);
  return time !== null && (time === come || time <= Date.now());
}

function noteOn({ invited, standIn, left }: SeatView, you: boolean): string | undefined {
  if (left) return `${left.name} left`;
  if (invited && !you) return "invited";
  if (standIn) return "away";
  return you ? "you" : undefined;
}

/** Who is present is known only while the connection is `live`. */
function occupantsOf({ seats, seat: own }: TableView, live: boolean): Occupant[] {
  return seats.map((seat, index) => ({
    name: seat.name,
    bot: seat.kind === "bot" || seat.standIn,
    you: index === own,
    note: noteOn(seat, index === own),
    before: seat.left ?? undefined,
    badge: seat.kind === "human" && (
      <>
        {live && index !== own && <Presence present={seat.present} />}
        <ReactionBubble reaction={seat.reaction} name={seat.name} />
      </>
    ),
  }));
}

/** A table whose game has started: the board view, and what only an online game has. */
export function TableGame({ client, url, justStarted, warning, notice }: Props): JSX.Element {
  const view = client.view.value, { seat, seats, turn, status, standInWait } = view;
  const record = client.record.value;
  const names = seats.map(({ name, left }) => left?.name ?? name);
  const named = { ...record, names };

  // What had the focus is gone when the game takes its place, and the page may have been scrolled to the QR code.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (!justStarted) return;
    heading.current!.focus({ preventScroll: true });
    scrollTo({ top: 0 });
  }, []);

  const away = status === "playing" && seat !== null && seats[seat].standIn;
  const movable = useMemo(() => seat === null || away ? [] : [seat], [seat, away]);
  const players = occupantsOf(view, !warning);
  // With nobody to call a stand-in, a turn has no limit.
  const timed = standInWait !== null && seats.filter(({ kind }) => kind === "human").length > 1;
  const overdue = useHasCome(timed ? client.standInAt.value : null);
  const replaceable = overdue || (seats[turn].invited && !seats[turn].standIn);

  return (
    <>
      <h1 ref={heading} class="sr-only" tabIndex={-1}>
        {seat === null ? "Watching a game of Azool" : "Azool online"}
      </h1>
      <GameView
        transcript={record}
        players={players}
        seats={movable}
        home={seat ?? undefined}
        onMove={(move) => client.move(move)}
        warning={warning}
        notice={notice ?? situation(view, overdue)}
        clock={timed && !warning && <TurnClock first={standInWait} ends={client.standInAt.value} />}
        controls={
          <>
            <TableControls client={client} url={url} record={named} replaceable={replaceable} />
            {status === "stopped" && <RematchButton client={client} />}
          </>
        }
        ending={
          <>
            <RematchButton client={client} />
            <a class="btn" href={reviewLink({ transcript: named, you: seat ?? undefined })} data-review-link>
              Review
            </a>
          </>
        }
      />
    </>
  );
}
