import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Session } from "../../../browser/flood/session.ts";
import { SOLVER_FAILED } from "../../../browser/flood/solver-client.ts";
import { COLOR_NAMES, fillOf, inkOn } from "../../../engine/colors.ts";
import { gainsOf } from "../../../engine/flood/game.ts";
import { compareMoves, type Effect, effectOf } from "../../../engine/flood/reasons.ts";
import { ColorSymbol } from "../../site/ColorSymbol.tsx";
import { Swatch } from "../../site/Swatch.tsx";
import { ComparisonLayer, MARKS } from "./ComparisonLayer.tsx";
import { explain } from "./explain.ts";

/** A line that beats the move played, and whether the player found its first move. */
export interface Answer {
  line: string;
  found: boolean;
}

interface Props {
  session: Session;
  /** The moves before the costly one. */
  before: string;
  played: number;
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
      <span class="sr-only">{COLOR_NAMES[color]}</span>
      <svg viewBox="-.55 -.55 1.1 1.1" aria-hidden="true">
        <rect x="-.5" y="-.5" width="1" height="1" fill={fillOf(color)} />
        <path class="sign" d={`M0 0${sign}`} stroke={inkOn(color)} />
      </svg>
      <span class="mr-1">{`takes ${captures.length}`}</span>
      <svg viewBox={role === "played" ? "-.52 -.52 .6 .6" : "-.09 -.09 .6 .6"} aria-hidden="true">
        <path d={`M0 0${pip}`} fill={fillOf(color)} stroke-width=".04" />
      </svg>
      <span>{`opens ${opens.length}`}</span>
    </li>
  );
}

/** A costly move. The player may look for a better one, and any as good as the solver's will do. */
export function Slip(
  { session, before, played, line, verdict, answer, onAnswer }: Props,
): JSX.Element {
  const { board } = session.link, position = session.game.positionAt(before);
  const [missed, setMissed] = useState<number[]>([]);
  const [reply, setReply] = useState("Can you find a better one?");
  const asking = useRef<AbortController>();
  const gains = gainsOf(board, position);
  const comparison = useMemo(() => answer && compareMoves(board, position, played, answer.line), [
    answer?.line,
  ]);

  function guess(color: number): void {
    const name = COLOR_NAMES[color];
    asking.current?.abort();
    if (color === Number(line[0])) return onAnswer({ line, found: true });
    if (color === played) return setReply(`${name} is the one that was played.`);
    if (!gains[color]) return setReply(`${name} captures nothing.`);
    setReply(`Checking ${name}…`);
    const { signal } = asking.current = new AbortController();
    session.solver.search("solution", before + color, { signal }).then((solution) => {
      if (!solution) return;
      const { moves, lowerBound } = solution;
      if (moves.length < line.length) return onAnswer({ line: color + moves, found: true });
      setMissed((missed) => [...missed, color]);
      setReply(lowerBound < line.length ? `${name} seems no better.` : `${name} is no better.`);
    }, () => setReply(SOLVER_FAILED));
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
              <b>{`${answer!.found ? "Yes! " : ""}${COLOR_NAMES[comparison.better.color]} was better.`}</b>
              {" "}
              {explain(comparison)}
            </>
          )
          : (
            <>
              {verdict} <b>{reply}</b>
            </>
          )}
      </p>
      {comparison
        ? (
          <ul class="slip-key">
            <Key effect={comparison.played} role="played" />
            <Key effect={comparison.better} role="better" />
          </ul>
        )
        : (
          <div class="slip-guesses" role="group" aria-label="A better move">
            {gains.map((gain, color) =>
              gain > 0 && color !== played && (
                <button
                  key={color}
                  type="button"
                  class="swatched"
                  aria-label={COLOR_NAMES[color]}
                  aria-disabled={missed.includes(color) || undefined}
                  data-guess={color}
                  onClick={() => guess(color)}
                >
                  <Swatch color={color} />
                  <ColorSymbol color={color} />
                </button>
              )
            )}
          </div>
        )}
    </>
  );
}
