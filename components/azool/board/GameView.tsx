/**
 * The board view of local play, online tables and replays. It is told the game so far and animates what is new;
 * it knows nothing of bots, seeds or storage.
 */
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Guide } from "../../../browser/azool/lesson.ts";
import type { Hint } from "../../../browser/azool/session.ts";
import { guardDoubleTaps } from "../../../browser/site/double-tap.ts";
import { replay } from "../../../engine/azool/game.ts";
import type { Move } from "../../../engine/azool/moves.ts";
import type { Transcript } from "../../../engine/azool/transcript.ts";
import { winners } from "../../../engine/azool/scoring.ts";
import { Confetti } from "./Confetti.tsx";
import { useCues, usePlayback } from "./playback.ts";
import { Flights } from "./Flights.tsx";
import { Middle } from "./Middle.tsx";
import { placingOnly, useMoveInput } from "./move-input.ts";
import { MoveLog } from "./MoveLog.tsx";
import { holderAt, type Occupant, toldApart } from "../../site/occupants.ts";
import { movesTold, sceneOf, stepAfter } from "./scene.ts";
import { Seats } from "./Seats.tsx";
import { Announcer, Status } from "./Status.tsx";

interface Props {
  transcript: Transcript;
  /** By seat. */
  players: readonly Occupant[];
  /** The seats that this device may move. */
  seats: readonly number[];
  /** Input stays locked until a returned promise settles. */
  onMove?: (move: Move) => void | Promise<unknown>;
  /** The picture has caught up with `transcript`. */
  onSettled?: () => void;
  /** This many moves from the start are shown at once, without animation. */
  seenMoves?: number;
  /** The board that starts in front, when it is not one of `seats`. */
  home?: number;
  /** A move to pick up and aim, for the player to confirm. */
  hint?: Hint;
  /** Holds the player to one move, and explains it. */
  guide?: Guide;
  /** A move by the seat to play, drawn on the board to be looked at. */
  shownMove?: Move;
  /** Takes the place of the status's first line. */
  headline?: string;
  /** Takes the place of the status's second line, except while a move is being made. */
  notice?: string;
  /** A word or two in place of the round's number, which stays in sight while a move is being made. */
  warning?: string;
  /** Stands beside the round's number. */
  clock?: ComponentChildren;
  /** A row under the board. */
  controls?: ComponentChildren;
  /** The ways on, under the final scores. */
  ending?: ComponentChildren;
  /** Stands under the table, above the log. */
  panel?: ComponentChildren;
}

export function GameView(props: Props): JSX.Element {
  const { transcript, seats, hint, guide, notice, warning, onMove, onSettled } = props;
  const root = useRef<HTMLDivElement>(null);
  const [ready, setReady] = useState(false);
  const players = toldApart(props.players);
  const steps = useMemo(() => replay(transcript), [transcript]);
  const { index, frame, skip } = usePlayback(steps, stepAfter(steps, props.seenMoves ?? 0), seats);
  const scene = sceneOf(steps, index, frame, seats), { state, told, scoring, over } = scene;
  const names = players.map(({ name }) => name);
  const input = useMoveInput({ root, state, names, open: ready && scene.myTurn, hint, guide, onMove });
  const shownMove = frame ? undefined : props.shownMove;

  useEffect(() => {
    guardDoubleTaps();
    setReady(true);
  }, []);
  useEffect(() => {
    if (!frame) onSettled?.();
  }, [!frame, steps]);

  // A win is celebrated when it happens, not whenever its page is opened.
  const watchedEnd = useRef(false);
  if (!over) watchedEnd.current = scoring;
  const outcome = winners(state).some((seat) => seats.includes(seat)) ? "win" : "loss";
  const justEnded = over && watchedEnd.current && seats.length > 0 ? outcome : undefined;
  useCues(scene, input.picked, justEnded);

  return (
    <div
      ref={root}
      class="az-game"
      data-azool
      data-players={players.length}
      data-moves={movesTold(scene)}
      data-guided={guide ? true : undefined}
      data-ready={ready || undefined}
      data-can-move={input.canMove || undefined}
      onPointerDown={input.onPointerDown}
      onKeyDown={(event) => {
        input.onKeyDown(event);
        if (scoring && event.key === "Escape") skip();
      }}
    >
      <div class="az-table">
        <Status
          scene={scene}
          players={players}
          headline={props.headline}
          notice={input.prompt ?? notice}
          warning={warning}
          clock={props.clock}
        />
        <Middle
          scene={scene}
          players={players}
          picked={input.picked ?? shownMove}
          hinted={input.hinted}
          onPick={input.onPick}
          onSkip={skip}
          ending={props.ending}
        />
        <Seats
          scene={scene}
          players={players.map((player) => holderAt(player, movesTold(scene)))}
          seats={seats}
          home={props.home ?? seats[0] ?? 0}
          placing={input.placing ?? (shownMove && placingOnly(state, shownMove))}
          handlers={input.handlers}
        />
        <div class="az-controls">{props.controls}</div>
      </div>
      {props.panel}
      <MoveLog steps={told} players={players} />
      <Announcer
        scene={scene}
        players={players}
        messages={[props.headline, warning, notice, input.message]}
      />
      {justEnded === "win" && <Confetti />}
      <Flights flights={frame?.flights} />
    </div>
  );
}
