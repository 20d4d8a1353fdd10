import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { openTranscriptFile } from "../../../browser/azool/transcript-file.ts";
import { openGame } from "../../../browser/azool/saved.ts";
import { OPEN } from "../icons.ts";
import { SeatFields } from "./SeatFields.tsx";
import { Icon } from "../../site/Icon.tsx";
import type { Game } from "../../../engine/azool/game.ts";
import { reviewLink } from "../../../engine/azool/review/link.ts";
import { resultOf } from "../../../engine/azool/scoring.ts";
import { guessSeats, parseSetup, PLAY_PATH } from "../../../engine/azool/setup.ts";
import { InputError, onLine } from "../../../engine/errors.ts";
import { sayError } from "../../../words/error.ts";
import { sayScore } from "../../../words/intl.ts";
import { say } from "../../../words/say.ts";

function sayFault(error: InputError): string {
  return sayError(
    error,
    say.errors.files,
    say.gameErrors.links,
    say.gameErrors.azool,
    say.gameErrors.azoolMoves,
    say.gameErrors.transcripts,
    say.gameErrors.transcriptFiles,
  );
}

const LISTED_FAULTS = 3;

function factsOf(
  { record: { players }, state }: Game,
): { players: number; over: boolean; score: string; round: number } {
  const { final } = resultOf(state);
  return { players, over: !!final, score: sayScore(final ?? [], " – "), round: state.round };
}

/** Opens a transcript from a file: an unfinished game to play on, with a choice of seats, or a finished one to look at. */
export function LoadTranscript(): JSX.Element {
  const [games, setGames] = useState<readonly Game[]>([]);
  const [game, setGame] = useState<Game>();
  const [faults, setFaults] = useState<readonly string[]>([]);

  async function read(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    let found: Game[] = [];
    try {
      const entries = await openTranscriptFile(file);
      found = entries.flatMap((entry) => "game" in entry ? entry.game : []);
      setFaults(
        entries.flatMap((entry) => "error" in entry ? sayFault(onLine(entry.line, entry.error)) : []),
      );
    } catch (error) {
      setFaults([error instanceof InputError ? sayFault(error) : say.azoolStart.unreadable]);
    }
    setGames(found);
    setGame(found[0]);
    // Choosing the same file again, once it is mended, must count as a change.
    input.value = "";
  }

  function open(event: JSX.TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const url = new URL(PLAY_PATH, location.href);
    for (const [name, value] of new FormData(event.currentTarget)) url.searchParams.set(name, String(value));
    try {
      openGame(parseSetup(url), game!);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setFaults([sayFault(error)]);
    }
  }

  const over = game?.state.phase === "over";
  return (
    <>
      <p class="text-muted">
        {say.azoolStart.aboutSaving}
      </p>
      <label class="az-file btn relative">
        <Icon d={OPEN} />
        {say.azoolStart.load}
        <input type="file" onChange={(event) => read(event.currentTarget)} />
      </label>
      {faults.length > 0 && (
        <div class="notice break-words" role="alert">
          {faults.slice(0, LISTED_FAULTS).map((fault, i) => <p key={i}>{fault}</p>)}
          {faults.length > LISTED_FAULTS && (
            <p>{say.azoolStart.moreFaults({ faults: faults.length - LISTED_FAULTS })}</p>
          )}
        </div>
      )}
      {games.length > 1 && (
        <select
          class="field"
          aria-label={say.azoolStart.whichGame}
          onChange={(event) => setGame(games[event.currentTarget.selectedIndex])}
        >
          {games.map((option, i) => (
            <option key={i} selected={option === game}>
              {say.azoolStart.gameInFile({ number: i + 1, ...factsOf(option) })}
            </option>
          ))}
        </select>
      )}
      <p class="font-bold empty:sr-only" role="status">{game && say.azoolStart.loaded(factsOf(game))}</p>
      {game && (
        <form
          key={game}
          class="grid grid-cols-1 gap-3"
          aria-label={say.azoolStart.loadedGame}
          onSubmit={open}
        >
          <input type="hidden" name="players" value={game.record.players} />
          <div hidden={over}>
            <SeatFields {...guessSeats(game.record.players, game.record.names)} />
          </div>
          <button type="submit" class="btn-main">{over ? say.azoolStart.open : say.azoolStart.playOn}</button>
          <a class="btn" href={reviewLink({ transcript: game.record })} data-review-link>
            {say.azoolPlay.review}
          </a>
        </form>
      )}
    </>
  );
}
