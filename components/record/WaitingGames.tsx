import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Letter, outbox, waitingGames } from "../../browser/record/outbox.ts";
import type { GameReport } from "../../engine/flood/result.ts";
import type { GameKind } from "../../engine/tables/games.ts";
import { boardName } from "../../words/board-name.ts";
import { say } from "../../words/say.ts";

const SHOWN = 10;

function describe({ url, body }: Letter): string {
  if (url !== "/api/results") return say.names.games[url.split("/")[2] as GameKind];
  const { board, moves } = body as GameReport;
  return say.stats.waitingBoard({ board: boardName(board), moves: moves.length });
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
    <section class="card text-start" role="status" data-waiting>
      <h2 class="heading">{say.stats.waiting({ games: letters.length })}</h2>
      <p class="text-sm text-muted">
        {say.stats.waitingAbout}
      </p>
      <ul class="mt-2 font-semibold">
        {letters.slice(-SHOWN).reverse().map((letter, index) => <li key={index}>{describe(letter)}</li>)}
        {letters.length > SHOWN && <li>{say.stats.waitingMore({ games: letters.length - SHOWN })}</li>}
      </ul>
    </section>
  );
}
