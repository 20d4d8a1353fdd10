/** Stepping through the two lines of a comparison, in place of the game. */
import type { JSX } from "preact";
import type { Comparison } from "../../../engine/azool/review/comparison.ts";
import { toWrittenMove, type Transcript } from "../../../engine/azool/transcript.ts";
import { Stepper } from "../../site/Stepper.tsx";
import { say } from "../../../words/say.ts";

const SIDES = ["better", "worse"] as const;

export interface LinePlace {
  readonly comparison: Comparison;
  readonly side: "better" | "worse";
  /** How many of the line's moves are played, and how many of those need no animation. */
  readonly at: number;
  readonly seen: number;
}

/** `transcript`, which stops where the lines part, with the moves of the line so far. */
export function withLine(transcript: Transcript, { comparison, side, at }: LinePlace): Transcript {
  const round = transcript.rounds.at(-1)!;
  const moves = comparison[side].slice(0, at).map((move, i) =>
    toWrittenMove(move, (comparison.seat + i) % transcript.players)
  );
  return {
    ...transcript,
    rounds: transcript.rounds.with(-1, { ...round, moves: [...round.moves, ...moves] }),
  };
}

interface Props {
  comparison: Comparison;
  place?: LinePlace;
  /** With no place, the game is shown again. */
  onPlace(place?: LinePlace): void;
}

export function LineButtons({ comparison, place, onPlace }: Props): JSX.Element {
  return (
    <div class="az-line-buttons">
      {SIDES.map((side) => (
        <button
          key={side}
          type="button"
          class="btn"
          aria-pressed={place?.side === side}
          data-line={side}
          onClick={() => onPlace({ comparison, side, at: 0, seen: 0 })}
        >
          {say.azoolReview.lines[side]}
        </button>
      ))}
      {place && <button type="button" class="btn" onClick={() => onPlace()}>{say.azoolReview.back}</button>}
    </div>
  );
}

export function LineStepper({ place, onPlace }: { place: LinePlace } & Pick<Props, "onPlace">): JSX.Element {
  const { comparison, side, at } = place;
  return (
    <Stepper
      step={at}
      steps={comparison[side].length}
      onStep={(to) => onPlace({ ...place, at: to, seen: to === at + 1 ? at : to })}
    />
  );
}
