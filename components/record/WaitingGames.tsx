import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Letter, outbox, waitingGames } from "../../browser/record/outbox.ts";
import { boardTitle, parseBoardPath } from "../../engine/flood/path.ts";
import type { GameReport } from "../../engine/flood/result.ts";
import type { GameKind } from "../../engine/tables/games.ts";
import { GAME_NAMES } from "../../engine/tables/turn.ts";
import { counted } from "./format.ts";

const SHOWN = 10;

function describe({ url, body }: Letter): string {
  if (url !== "/api/results") return GAME_NAMES[url.split("/")[2] as GameKind];
  const { board, moves } = body as GameReport;
  return `${boardTitle(parseBoardPath(board))}, ${counted(moves.length, "move")}`;
}

/** The finished games that the server does not have yet. `onSent` is called once it has them all. */
export function WaitingGames({ onSent }: { onSent?(): void }): JSX.Element | null {
  const [letters, setLetters] = useState<Letter[]>([]);
  useEffect(() => {
    let before = 0;
    return outbox().waiting.subscribe(() => {
      const waiting = waitingGames();
      setLetters(waiting);
      if (before > 0 && waiting.length === 0) onSent?.();
      before = waiting.length;
    });
  }, []);

  if (letters.length === 0) return null;
  return (
    <section class="card text-left" role="status" data-waiting>
      <h2 class="heading">{`${counted(letters.length, "game")} waiting to be sent`}</h2>
      <p class="text-sm text-muted">
        They are safe on this device, and will count once the server can be reached.
      </p>
      <ul class="mt-2 font-semibold">
        {letters.slice(-SHOWN).reverse().map((letter, index) => <li key={index}>{describe(letter)}</li>)}
        {letters.length > SHOWN && <li>{`and ${letters.length - SHOWN} more`}</li>}
      </ul>
    </section>
  );
}
