/** The players' boards: a large one in front, and the others beside it. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { pendingPoints, standings, winners } from "../../../engine/azool/scoring.ts";
import type { Occupant } from "../../site/occupants.ts";
import { type Placing, PlayerBoard, type TargetHandlers } from "./PlayerBoard.tsx";
import { markedSpots, type Scene } from "./scene.ts";
import { SeatCard } from "./SeatCard.tsx";

const SMALL_SCREEN = "(width < 600px), (height < 560px)";

interface Props {
  scene: Scene;
  players: readonly Occupant[];
  /** The seats that this device may move. */
  seats: readonly number[];
  /** The board that starts in front. */
  home: number;
  /** For the board of the seat to move. */
  placing?: Placing;
  handlers: TargetHandlers;
}

export function Seats({ scene, players, seats, placing, handlers, ...props }: Props): JSX.Element {
  const { state, frame, active, scoring, over, myTurn } = scene;
  const frontBox = useRef<HTMLDivElement>(null);

  // The large board follows this device's seats, unless another was asked for during this turn.
  const home = useRef(props.home);
  if (active !== undefined && seats.includes(active)) home.current = active;
  else if (seats.length > 0 && !seats.includes(home.current)) home.current = seats[0];
  const [enlarged, setEnlarged] = useState<number>();
  const inHand = myTurn && placing !== undefined;
  useLayoutEffect(() => {
    if (myTurn) setEnlarged(undefined);
  }, [myTurn, inHand]);
  // On a phone, several small boards are too small to follow the scoring on.
  const scored = scoring && players.length > 2 && matchMedia(SMALL_SCREEN).matches ? active : undefined;
  const front = inHand ? home.current : scored ?? enlarged ?? home.current;

  function enlarge(seat: number): void {
    setEnlarged(seat);
    frontBox.current!.focus({ preventScroll: true });
  }

  const marked = markedSpots(scene);
  const card = (seat: number): JSX.Element => (
    <SeatCard
      key={seat}
      seat={seat}
      player={players[seat]}
      score={over ? standings(state)[seat].total : state.boards[seat].score}
      pending={scoring ? 0 : pendingPoints(state.boards[seat])}
      active={seat === active}
      hasMarker={state.marker === seat}
      won={winners(state).includes(seat)}
      onEnlarge={seat === front ? undefined : () => enlarge(seat)}
    >
      <PlayerBoard
        board={state.boards[seat]}
        seat={seat}
        marked={marked}
        award={frame?.award}
        placing={seat === state.turn ? placing : undefined}
        handlers={seat === front && seat === home.current && seats.includes(seat) && !over
          ? handlers
          : undefined}
      />
    </SeatCard>
  );

  return (
    <>
      <div ref={frontBox} class="az-front" tabIndex={-1}>{card(front)}</div>
      <div class="az-others">{players.slice(1).map((_, i) => card((front + 1 + i) % players.length))}</div>
    </>
  );
}
