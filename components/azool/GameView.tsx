/**
 * The board view of local play, online tables and replays. It is told the game so far and animates what is new;
 * it knows nothing of bots, seeds or storage.
 */
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { loadPreferences } from "../../browser/preferences.ts";
import { Breakdown } from "./Breakdown.tsx";
import { Confetti } from "./Confetti.tsx";
import { SKIP } from "./icons.ts";
import { MoveLog } from "./MoveLog.tsx";
import { PlayerBoard } from "./PlayerBoard.tsx";
import { SeatCard } from "./SeatCard.tsx";
import { Supply } from "./Supply.tsx";
import { type Occupant, outcomeText, stepText } from "./words.ts";
import { Icon } from "../site/Icon.tsx";
import { replay, type Step } from "../../engine/azool/game.ts";
import { type Move, tilesAt } from "../../engine/azool/moves.ts";
import type { GameRecord } from "../../engine/azool/record.ts";
import { endingSeats, standings, winners } from "../../engine/azool/scoring.ts";
import { Flights } from "./Flights.tsx";
import { moveFlights } from "./frames.ts";
import { useMoveInput } from "./move-input.ts";
import { usePlayback } from "./playback.ts";

const SMALL_SCREEN = "(width < 600px), (height < 560px)";

interface Props {
  record: GameRecord;
  /** By seat. */
  players: readonly Occupant[];
  /** The seats that this device may move. */
  seats: readonly number[];
  /** Input stays locked until a returned promise settles. */
  onMove?: (move: Move) => void | Promise<unknown>;
  /** The picture has caught up with `record`. */
  onSettled?: () => void;
  /** This many moves from the start are shown at once, without animation. */
  seenMoves?: number;
  /** The board that starts in front, when it is not one of `seats`. */
  home?: number;
  /** A move to pick up and aim, for the player to confirm. */
  hint?: Move;
  /** Takes the place of the status's second line, except while a move is being made. */
  notice?: string;
  /** A word or two in place of the round's number, which stays in sight while a move is being made. */
  warning?: string;
  /** A row under the board. */
  controls?: ComponentChildren;
  /** The ways on, under the final scores. */
  ending?: ComponentChildren;
}

/** The index of the last step before move number `moves + 1`. */
function stepAfter(steps: readonly Step[], moves: number): number {
  const next = steps.findIndex((step) => step.kind === "move" && moves-- === 0);
  return (next < 0 ? steps.length : next) - 1;
}

/** The spots that each seat's latest move of this round filled. */
function markedSpots(shown: readonly Step[], players: number): string[] {
  const from = Math.max(shown.findLastIndex((step) => step.kind !== "move") + 1, shown.length - players);
  return shown.slice(from).flatMap((step, i) =>
    step.kind === "move" ? moveFlights(shown[from + i - 1].state, step.move).map(({ to }) => to) : []
  );
}

export function GameView(props: Props): JSX.Element {
  const { record, players, seats, hint, notice, onMove, onSettled } = props;
  const root = useRef<HTMLDivElement>(null);
  const [ready, setReady] = useState(false);
  const steps = useMemo(() => replay(record), [record]);
  const { index, frame, skip } = usePlayback(steps, stepAfter(steps, props.seenMoves ?? 0), seats);
  const state = frame?.state ?? steps[index].state;
  const scoring = frame !== undefined && steps[index].kind === "score";
  const over = state.phase === "over";
  // A step is told once it is seen: a move when its tiles leave, a score when it has been counted.
  const shown = steps.slice(0, scoring || frame?.picked ? index : index + 1);
  const latest = shown.at(-1)!, previous = shown.at(-2)?.state;

  const myTurn = !frame && state.phase === "draft" && seats.includes(state.turn);

  // The skip button, the supply and the result take one another's place, and pass the focus on.
  const focus = (selector: string): void =>
    root.current!.querySelector<HTMLElement>(selector)!.focus({ preventScroll: true });
  const hadFocus = ready && root.current!.querySelector(".az-middle")!.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) focus(over ? "[data-result]" : ".az-supply");
  });

  const input = useMoveInput({ root, state, open: ready && myTurn, hint, onMove });
  const active = frame ? frame.seat : state.phase === "draft" ? state.turn : undefined;

  // The large board follows this device's seats, unless another was asked for during this turn.
  const home = useRef(props.home ?? seats[0] ?? 0);
  if (active !== undefined && seats.includes(active)) home.current = active;
  else if (seats.length > 0 && !seats.includes(home.current)) home.current = seats[0];
  const [enlarged, setEnlarged] = useState<number>();
  // On a phone, several small boards are too small to follow the scoring on.
  const scored = scoring && players.length > 2 && matchMedia(SMALL_SCREEN).matches ? active : undefined;
  const front = input.picked ? home.current : scored ?? enlarged ?? home.current;
  useLayoutEffect(() => {
    if (myTurn) setEnlarged(undefined);
  }, [myTurn, input.picked]);

  useEffect(() => {
    loadPreferences();
    setReady(true);
  }, []);
  useEffect(() => {
    if (!frame) onSettled?.();
  }, [!frame, steps]);

  // A win is celebrated when it happens, not whenever its page is opened.
  const watchedEnd = useRef(false);
  if (!over) watchedEnd.current = scoring;

  const you = seats.length === 1 ? seats[0] : undefined;
  const turnText = (seat: number): string =>
    seat === you || players[seat].name === "You" ? "Your turn" : `${players[seat].name}’s turn`;
  const headline = over
    ? outcomeText(state, players, you)
    : scoring
    ? active === undefined ? "Scoring" : `Scoring: ${players[active].name}`
    : active === undefined
    ? "Dealing"
    : turnText(active);
  const detail = over
    ? `Game over after ${state.round} rounds.`
    : scoring
    ? frame.caption ?? "Full lines move a tile to the wall."
    : latest.kind === "deal" && myTurn
    ? "Pick a color from a factory."
    : stepText(previous, latest, players);
  const lastRound = scoring ? steps[index].state.phase === "over" : endingSeats(state).length > 0;
  const warning = props.warning ?? (lastRound ? "Last round" : undefined);
  const marked = scoring ? [] : markedSpots(shown, players.length);
  const totals = over ? standings(state) : undefined;

  const seatCard = (seat: number): JSX.Element => (
    <SeatCard
      key={seat}
      seat={seat}
      player={players[seat]}
      score={totals?.[seat].total ?? state.boards[seat].score}
      active={seat === active}
      hasMarker={state.marker === seat}
      won={winners(state).includes(seat)}
      onEnlarge={seat === front ? undefined : () => {
        setEnlarged(seat);
        focus(".az-front");
      }}
    >
      <PlayerBoard
        board={state.boards[seat]}
        seat={seat}
        marked={marked}
        award={frame?.award}
        placing={seat === state.turn ? input.placing : undefined}
        handlers={seat === front && seat === home.current && seats.includes(seat) && !over
          ? input.handlers
          : undefined}
      />
    </SeatCard>
  );

  return (
    <div
      ref={root}
      class="az-game"
      data-azool
      data-players={players.length}
      data-moves={shown.filter((step) => step.kind === "move").length}
      data-ready={ready || undefined}
      data-can-move={input.canMove || undefined}
      onPointerDown={input.onPointerDown}
      onKeyDown={(event) => {
        input.onKeyDown(event);
        if (scoring && event.key === "Escape") skip();
      }}
    >
      <div class="az-status" data-mine={myTurn || over || undefined}>
        <p class="az-headline">{headline}</p>
        <p class="az-round" data-urgent={warning ? true : undefined}>{warning ?? `Round ${state.round}`}</p>
        <p class="az-detail">{input.prompt ?? notice ?? detail}</p>
      </div>
      <div class="az-middle">
        {over ? <Breakdown state={state} players={players}>{props.ending}</Breakdown> : (
          <Supply
            state={state}
            picked={frame?.picked ?? input.picked}
            taken={latest.kind === "move" && !scoring
              ? { ...latest.move, tiles: tilesAt(previous!, latest.move.from) }
              : undefined}
            onPick={input.onPick}
          />
        )}
        {scoring && (
          <button
            type="button"
            class="btn az-skip"
            data-skip
            onClick={skip}
          >
            <Icon d={SKIP} />Skip scoring
          </button>
        )}
      </div>
      <div class="az-front" tabIndex={-1}>{seatCard(front)}</div>
      <div class="az-controls">{props.controls}</div>
      <div class="az-others">
        {players.slice(1).map((_, i) => seatCard((front + 1 + i) % players.length))}
      </div>
      <MoveLog steps={shown} players={players} />
      <div class="sr-only" aria-live="polite" data-announcer>
        {shown.length > 1 && shown.slice(-3).map((step, i, { length }) => {
          const at = shown.length - length + i;
          return <p key={at}>{stepText(shown[at - 1]?.state, step, players)}</p>;
        })}
        {lastRound && !over && <p key="last">This is the last round.</p>}
        {(myTurn || over) && <p key={`turn ${index}`}>{headline}</p>}
        {[props.warning, notice, input.message].map((text) => text && <p key={text}>{text}</p>)}
      </div>
      {over && watchedEnd.current && winners(state).some((seat) => seats.includes(seat)) && <Confetti />}
      <Flights flights={frame?.flights} />
    </div>
  );
}
