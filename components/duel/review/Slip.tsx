/** A mistake in the review: first as a question, and then with its answer. */
import type { JSX } from "preact";
import { captures, legalMoves, type Position } from "../../../engine/duel/game.ts";
import type { ReviewStep } from "../../../engine/duel/review.ts";
import type { Effect } from "../../../engine/flood/reasons.ts";
import { colorName } from "../../../words/color-name.ts";
import { say } from "../../../words/say.ts";
import { ColorButton } from "../../flood/board/ColorButton.tsx";
import { PreviewLayer } from "../../flood/board/layers.tsx";
import { ComparisonLayer } from "../../flood/review/ComparisonLayer.tsx";
import { areaOf, cellSeenFrom, floodBoard, seenFrom } from "../layers.tsx";
import { costText, leadOf, outlookText } from "./words.ts";

export interface Slip {
  position: Position;
  values: ReviewStep;
  played: number;
  /** A best color, once the player has found one or asked for it. */
  better?: number;
  /** The cells that only that color wins by the end, once the solver has played both out. */
  won?: readonly number[];
}

function leadAfter({ position, values }: Slip, color: number): number {
  return leadOf(position.turn, values.margins[color]!);
}

export function choicesAt({ position, played }: Slip): number[] {
  return legalMoves(position).filter((color) => color !== played);
}

interface QuestionProps {
  slip: Slip;
  /** Who picked what. */
  intro: string;
  missed: readonly number[];
  onGuess(color: number): void;
}

export function Question({ slip, intro, missed, onGuess }: QuestionProps): JSX.Element {
  const miss = missed.at(-1), lead = leadOf(slip.position.turn, slip.values.margin);
  return (
    <>
      <p>
        {intro} {costText(lead, leadAfter(slip, slip.played))}{" "}
        <b>
          {miss === undefined
            ? say.duelReview.question
            : `${outlookText(miss, leadAfter(slip, miss))} ${say.duelReview.tryAnother}`}
        </b>
      </p>
      <div class="slip-guesses" role="group" aria-label={say.duelReview.guesses}>
        {choicesAt(slip).map((color) => (
          <ColorButton
            key={color}
            color={color}
            aria-label={colorName(color)}
            aria-disabled={missed.includes(color) || undefined}
            data-guess={color}
            onClick={() => onGuess(color)}
          />
        ))}
      </div>
    </>
  );
}

/** `found` says that the player found `better` themselves. */
export function Answer({ slip, better, found }: { slip: Slip; better: number; found: boolean }): JSX.Element {
  const { position, played, won = [] } = slip, verdict = found ? say.duelReview.found : say.duelReview.shown;
  const move = (color: number): { color: string; cells: number } => ({
    color: colorName(color),
    cells: captures(position, color).length,
  });
  return (
    <>
      <p data-better={better}>
        <b>{verdict(move(better))}</b> {outlookText(better, leadAfter(slip, better))}{" "}
        {outlookText(played, leadAfter(slip, played))} {won.length > 0 && (
          <span data-dashed>
            {say.duelReview.dashed({ better: colorName(better), played: colorName(played) })}
          </span>
        )}
      </p>
      <ul class="slip-key flex flex-wrap gap-x-3">
        <li>✓ {say.duelReview.takes(move(better))}</li>
        <li>✕ {say.duelReview.took(move(played))}</li>
      </ul>
    </>
  );
}

/** Marks what each of the two colors captures at once, and dashes what the better one wins by the end. */
export function SlipLayer({ slip, home }: { slip: Slip; home: number }): JSX.Element {
  const { played, better } = slip, seen = seenFrom(home, slip.position);
  const board = floodBoard(seen.cells), won = slip.won?.map((cell) => cellSeenFrom(home, cell)) ?? [];
  const effectOf = (color: number): Effect => ({ color, captures: captures(seen, color), opens: [] });
  const unfaded = areaOf(seen, 0, 1);
  for (const cell of won) unfaded.captured[cell] = 1;
  return (
    <>
      <ComparisonLayer
        board={board}
        position={unfaded}
        played={effectOf(played)}
        better={better === undefined ? undefined : effectOf(better)}
      />
      {won.length > 0 && <PreviewLayer board={board} cells={won} />}
    </>
  );
}
