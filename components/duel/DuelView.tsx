import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX, RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { guardDoubleTaps, isEcho } from "../../browser/site/double-tap.ts";
import { feedback } from "../../browser/site/feedback.ts";
import { load, save } from "../../browser/site/storage.ts";
import {
  captures,
  cellsAt,
  isOver,
  legalMoves,
  MAX_EMPTY_MOVES,
  type Position,
  positionsOf,
  winnerOf,
} from "../../engine/duel/game.ts";
import { say } from "../../words/say.ts";
import { WinLayer } from "../flood/board/layers.tsx";
import { type Occupant, toldApart } from "../site/occupants.ts";
import { useColorKeys } from "./color-keys.ts";
import { Colors } from "./Colors.tsx";
import { DuelBoard } from "./DuelBoard.tsx";
import { seenFrom, SIDES } from "./layers.tsx";
import { Scores } from "./Scores.tsx";
import { cellText, LESSONS, lessonText, lockedText, moveText, resultText, turnText } from "./words.ts";

const TAUGHT = "duel-taught";

interface Props {
  position: Position;
  /** By seat. */
  players: readonly Occupant[];
  /** The seat whose corner is at the bottom. */
  home?: number;
  /** The seats that this device may move. */
  seats: readonly number[];
  onMove(color: number): void;
  /** A sentence for the status line. */
  notice?: string;
  /** A word or two about the connection. */
  warning?: string;
  clock?: ComponentChildren;
  /** A row under the board. */
  controls: ComponentChildren;
  /** The ways on, under the result. */
  ending: ComponentChildren;
}

/** Which lesson this turn has, until the device has been through them all. A warning of the end comes first. */
function useLesson({ moves, emptyMoves }: Position, canMove: boolean): number | undefined {
  const [isNew, setNew] = useState(false), lesson = moves.length >> 1;
  useLayoutEffect(() => setNew(!load(TAUGHT)), []);
  useLayoutEffect(() => {
    if (canMove && lesson === LESSONS.length) save(TAUGHT, true);
  }, [canMove, lesson]);
  const endsSoon = emptyMoves === MAX_EMPTY_MOVES - 1;
  return isNew && canMove && !endsSoon && lesson < LESSONS.length ? lesson : undefined;
}

function greediest(position: Position): number {
  const gain = (color: number): number => captures(position, color).length;
  return legalMoves(position).reduce((best, color) => gain(color) > gain(best) ? color : best);
}

/** Sounds each move that is made while the page is open, and brings the result into view. */
function useMoveEffects(position: Position, lost: boolean, result: RefObject<HTMLElement>): void {
  const { moves, scores, turn } = position, seen = useRef(moves);
  useLayoutEffect(() => {
    const isNext = moves !== seen.current && moves.slice(0, -1) === seen.current;
    seen.current = moves;
    if (!isNext) return;
    if (!isOver(position)) return feedback("move", scores[1 - turn] >> 2);
    feedback(lost ? "loss" : "win");
    result.current!.focus({ preventScroll: true });
    result.current!.scrollIntoView({ block: "nearest" });
  }, [moves]);
}

/** A game of Duel in play, at one device or at a table. */
export function DuelView(props: Props): JSX.Element {
  const { position, home = 0, seats, notice, warning } = props, { cells, moves, turn } = position;
  const players = toldApart(props.players), over = isOver(position), winner = winnerOf(position);
  const before = useMemo(() => positionsOf(cells, moves).at(-2), [cells, moves]);
  const seen = seenFrom(home, position);
  const [ready, setReady] = useState(false), canMove = ready && !over && seats.includes(turn);
  const lost = winner !== null && !!players[1 - winner].you;
  const preview = useSignal<number | undefined>(undefined);
  /** Words for the status line, which last as long as the position that they are about. */
  const [remark, setRemark] = useState({ moves, text: "" });
  const lesson = useLesson(position, canMove), result = useRef<HTMLElement>(null);
  useMoveEffects(position, lost, result);

  function pick(color: number): void {
    if (!canMove) return;
    if (position.colors.includes(color)) setRemark({ moves, text: lockedText(color, position) });
    else props.onMove(color);
  }
  useColorKeys(pick);
  const tap = (color: number): unknown => isEcho(moves.endsWith(`${color}`)) || pick(color);

  useLayoutEffect(() => {
    setReady(true);
    guardDoubleTaps();
  }, []);

  function status(): ComponentChildren {
    if (remark.moves === moves && remark.text) return remark.text;
    if (notice && !over) return <b>{notice}</b>;
    if (lesson !== undefined) return <b data-lesson={lesson}>{lessonText(lesson, turn === home)}</b>;
    return (
      <>
        {before && moveText(before, position, players)} {!over && <b>{turnText(players[turn])}</b>}
      </>
    );
  }

  const [headline, detail] = over ? resultText(position, players) : [];
  const celebrates = winner !== null && !lost;
  return (
    <div class="flood duel" style={SIDES} data-duel data-moves={moves.length}>
      <div class="intro">
        <p class="title">{say.names.games.duel}</p>
        <p class="text-muted">{say.duel.intro}</p>
      </div>
      <div class="contents" data-over={over || undefined}>
        <div class="stage">
          <Scores position={position} players={players} home={home} />
          <DuelBoard
            position={seen}
            before={before && seenFrom(home, before)}
            yours={players[home].you}
            ready={ready}
            ended={over ? (celebrates ? "won" : "over") : undefined}
            preview={preview}
            previews={canMove}
            onPick={(color, tapped) => tapped ? tap(color) : pick(color)}
            onExplore={(cell) =>
              setRemark({ moves, text: cellText(seen, cell, Number(cellsAt(seen)[cell])) })}
          >
            {celebrates && <WinLayer color={position.colors[winner]} />}
          </DuelBoard>
          <div class="message">
            <p role="status">{warning && <b class="!text-bad">{warning}</b>} {status()}</p>
            {props.clock}
          </div>
          <Colors
            position={position}
            canMove={canMove}
            pointed={lesson === 0 ? greediest(position) : undefined}
            preview={preview}
            onPick={tap}
          />
        </div>
        <div class="side">
          {over && (
            <section
              ref={result}
              class="result"
              data-outcome={winner === null ? "drawn" : lost ? "lost" : "won"}
              aria-label={say.duel.result}
              tabIndex={-1}
            >
              <h2>{headline}</h2>
              <p class="verdict" role="status">{detail} {notice}</p>
              <div class="ways">{props.ending}</div>
            </section>
          )}
          <div class="duel-controls">{props.controls}</div>
        </div>
      </div>
    </div>
  );
}
