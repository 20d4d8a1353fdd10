import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { openGame } from "../../../browser/azool/saved.ts";
import { type Bot, botName, isBot, LINEUP } from "../../../engine/azool/bots/names.ts";
import { loadGame } from "../../../engine/azool/game.ts";
import type { Transcript } from "../../../engine/azool/transcript.ts";
import { guessSeats, seatNames } from "../../../engine/azool/setup.ts";
import { InputError } from "../../../engine/errors.ts";
import { newSeed } from "../../../engine/random.ts";
import { sayError } from "../../../words/error.ts";
import { say } from "../../../words/say.ts";
import { shownName } from "../../../words/names.ts";

interface Props {
  /** The game up to the position on show. */
  transcript: Transcript;
  /** The seat to move. Left out once the game is over. */
  seat?: number;
  /** The viewer's own seat, if they have one. */
  you?: number;
}

/** Starts a game of its own from a position, with bots in the other seats and new deals after this round. */
export function PlayFromHere({ transcript, seat: turn, you }: Props): JSX.Element {
  const { seats, names } = guessSeats(transcript.players, transcript.names);
  const [rival, setRival] = useState<Bot>(seats.find(isBot) ?? "bot3");
  const [chosen, setChosen] = useState<number>();
  const people = [...seats.keys()].filter((seat) => seats[seat] === "human");
  const seat = chosen ?? you ?? people.find((seat) => seat === turn) ?? people[0] ?? turn ?? 0;
  const [fault, setFault] = useState<string>();

  function play(): void {
    const setup = {
      seats: seats.map((_, i) => i === seat ? "human" : rival),
      names: names.map((name, i) => i === seat ? name : ""),
      seed: newSeed(),
    };
    try {
      openGame(setup, loadGame(transcript), { practice: true });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setFault(sayError(error, say.gameErrors.azool, say.gameErrors.azoolMoves));
    }
  }

  return (
    <div class="flex flex-wrap gap-2">
      <button
        type="button"
        class="btn-main w-full !px-2"
        disabled={turn === undefined}
        data-play-from
        onClick={play}
      >
        {say.azoolReview.playFrom}
      </button>
      <select
        class="field w-0 grow !px-2 !py-0"
        aria-label={say.azoolReview.whichSeat}
        onChange={(event) => setChosen(event.currentTarget.selectedIndex)}
      >
        {seatNames(seats, names).map((name, i) => (
          <option key={i} selected={i === seat}>
            {name === "You" ? say.azoolReview.ownSeat : say.azoolReview.asPlayer({ name: shownName(name) })}
          </option>
        ))}
      </select>
      <select
        class="field w-0 grow !px-2 !py-0"
        aria-label={say.azoolReview.whichBot}
        onChange={(event) => setRival(event.currentTarget.value as Bot)}
      >
        {LINEUP.map((bot) => (
          <option key={bot} value={bot} selected={bot === rival}>
            {say.azoolReview.against({ name: shownName(botName(bot)) })}
          </option>
        ))}
      </select>
      {fault && <p class="notice w-full" role="alert">{fault}</p>}
    </div>
  );
}
