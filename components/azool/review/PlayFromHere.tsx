import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { openGame } from "../../../browser/azool/saved.ts";
import { type Bot, botName, BOTS, isBot } from "../../../engine/azool/bots/names.ts";
import { loadGame } from "../../../engine/azool/game.ts";
import type { Transcript } from "../../../engine/azool/transcript.ts";
import { guessSeats } from "../../../engine/azool/setup.ts";
import { InputError } from "../../../engine/errors.ts";
import { newSeed } from "../../../engine/random.ts";

interface Props {
  /** The game up to the position on show. */
  transcript: Transcript;
  /** The seat to take. Left out once the game is over. */
  seat?: number;
}

/** Starts a game of its own from a position, with bots in the other seats and new deals after this round. */
export function PlayFromHere({ transcript, seat }: Props): JSX.Element {
  const { seats, names } = guessSeats(transcript.players, transcript.names);
  const [rival, setRival] = useState<Bot>(seats.find(isBot) ?? "medium");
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
      setFault(error.message);
    }
  }

  return (
    <div class="flex flex-wrap gap-2">
      <button
        type="button"
        class="btn-main grow !px-2"
        disabled={seat === undefined}
        data-play-from
        onClick={play}
      >
        Play from here
      </button>
      <select
        class="field min-w-0 grow !px-2 !py-0"
        aria-label="Bot to play against"
        onChange={(event) => setRival(event.currentTarget.value as Bot)}
      >
        {BOTS.map((bot) => <option key={bot} value={bot} selected={bot === rival}>{botName(bot)}</option>)}
      </select>
      {fault && <p class="notice w-full" role="alert">{fault}</p>}
    </div>
  );
}
