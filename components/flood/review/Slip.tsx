import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Session } from "../../../browser/flood/session.ts";
import { fillOf, inkOn } from "../../../engine/colors.ts";
import type { Board } from "../../../engine/flood/board.ts";
import { gainsOf } from "../../../engine/flood/game.ts";
import { compareMoves, type Effect, effectOf } from "../../../engine/flood/reasons.ts";
import { ColorButton } from "../board/ColorButton.tsx";
import { BoardPicture } from "../board/BoardPicture.tsx";
import { ComparisonLayer, MARKS } from "./ComparisonLayer.tsx";
import { explain } from "./explain.ts";
import { say } from "../../../words/say.ts";
import { colorName } from "../../../words/color-name.ts";

/** A line that beats the move played, and whether the player found its first move. */
export interface Answer {
  line: string;
  found: boolean;
}

interface Props {
  session: Session;
  /** The moves before the costly one. */
  before: string;
  /** The costly move, and the best known line after it. */
  worse: string;
  /** The best known line in its place. */
  line: string;
  /** What is said of the move while the better one is hidden. */
  verdict: string;
  answer?: Answer;
  onAnswer(answer: Answer): void;
}

/** A move's marks on the board, and how many cells have each. */
function Key({ effect, role }: { effect: Effect; role: keyof typeof MARKS }): JSX.Element {
  const { color, captures, opens } = effect, { sign, pip } = MARKS[role];
  return (
    <li class="flex flex-wrap items-center gap-x-1">
      <span class="sr-only">{colorName(color)}</span>
      <svg viewBox="-.55 -.55 1.1 1.1" aria-hidden="true">
        <rect x="-.5" y="-.5" width="1" height="1" fill={fillOf(color)} />
        <path class="sign" d={`M0 0${sign}`} stroke={inkOn(color)} />
      </svg>
      <span class="me-1">{say.floodReview.takes({ cells: captures.length })}</span>
      <svg viewBox={role === "played" ? "-.52 -.52 .6 .6" : "-.09 -.09 .6 .6"} aria-hidden="true">
        <path d={`M0 0${pip}`} fill={fillOf(color)} stroke-width=".04" />
      </svg>
      <span>{say.floodReview.reaches({ cells: opens.length })}</span>
    </li>
  );
}

/** The board that a line leaves, named by its first move. */
function End({ board, color, moves }: { board: Board; color: number; moves: string }): JSX.Element {
  return (
    <li>
      <BoardPicture board={board} moves={moves} label={say.floodReview.boardAfter({ moves: moves.length })} />
      {say.floodReview.withColor({ color: colorName(color) })}
    </li>
  );
}

/** A costly move. The player may look for a better one, and any as good as the solver's will do. */
export function Slip(
  { session, before, worse, line, verdict, answer, onAnswer }: Props,
): JSX.Element {
  const { board } = session.link, position = session.game.positionAt(before), played = Number(worse[0]);
  const [missed, setMissed] = useState<number[]>([]);
  const [reply, setReply] = useState(say.floodReview.question);
  const asking = useRef<AbortController>();
  const gains = gainsOf(board, position);
  const comparison = useMemo(() => answer && compareMoves(board, position, worse, answer.line), [
    worse,
    answer?.line,
  ]);

  function guess(color: number): void {
    const named = { color: colorName(color) };
    asking.current?.abort();
    if (color === Number(line[0])) return onAnswer({ line, found: true });
    if (color === played) return setReply(say.floodReview.wasPlayed(named));
    if (!gains[color]) return setReply(say.floodReview.capturesNothing(named));
    setReply(say.floodReview.checking(named));
    const { signal } = asking.current = new AbortController();
    session.solver.search("solution", before + color, { signal }).then((solution) => {
      if (!solution) return;
      const { moves, lowerBound } = solution;
      if (moves.length < line.length) return onAnswer({ line: color + moves, found: true });
      setMissed((missed) => [...missed, color]);
      setReply(
        lowerBound < line.length ? say.floodReview.seemsNoBetter(named) : say.floodReview.noBetter(named),
      );
    }, () => setReply(say.flood.solverFailed));
  }

  useEffect(() => () => asking.current?.abort(), [answer]);
  useLayoutEffect(() => {
    const effects = comparison ?? { played: effectOf(board, position, played) };
    session.view.overlay.value = {
      layer: <ComparisonLayer board={board} position={position} {...effects} />,
      pick: comparison ? undefined : guess,
    };
    return () => session.view.overlay.value = undefined;
  }, [comparison, line]);

  return (
    <>
      <p data-reason={comparison?.reason.kind}>
        {comparison
          ? (
            <>
              <b>
                {say.floodReview.better({ found: answer!.found, color: colorName(comparison.better.color) })}
              </b>{" "}
              {explain(comparison)}
            </>
          )
          : (
            <>
              {verdict} <b>{reply}</b>
            </>
          )}
      </p>
      {comparison?.reason.kind === "leaves"
        ? (
          <ul class="slip-ends">
            <End board={board} color={comparison.better.color} moves={before + answer!.line} />
            <End board={board} color={played} moves={before + worse.slice(0, comparison.reason.moves)} />
          </ul>
        )
        : comparison
        ? (
          <ul class="slip-key">
            <Key effect={comparison.played} role="played" />
            <Key effect={comparison.better} role="better" />
          </ul>
        )
        : (
          <div class="slip-guesses" role="group" aria-label={say.floodReview.guesses}>
            {gains.map((gain, color) =>
              gain > 0 && color !== played && (
                <ColorButton
                  key={color}
                  color={color}
                  aria-label={colorName(color)}
                  aria-disabled={missed.includes(color) || undefined}
                  data-guess={color}
                  onClick={() => guess(color)}
                />
              )
            )}
          </div>
        )}
    </>
  );
}
