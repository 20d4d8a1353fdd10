import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Session } from "../../../browser/flood/session.ts";
import { preferences } from "../../../browser/site/preferences.ts";
import { type Handover, messageText, share } from "../../../browser/site/share.ts";
import { lastKnownToday } from "../../../browser/today/news.ts";
import { dailyText, type SharedWin } from "./daily-text.ts";
import { say } from "../../../words/say.ts";

/**
 * The player's first win, which is the one that their groups and the calendar have. While the record cannot be asked,
 * it is the count that the news last gave, or else the game on the screen.
 */
export function winToShare({ link, game, result }: Session): SharedWin & { replay?: string } {
  const recorded = result.record.value?.attempt.win;
  if (recorded) return recorded;
  const replay = game.played.value, { daily, puzzle } = lastKnownToday() ?? {};
  const heard = result.record.value ? undefined : [daily, puzzle].find((board) => board?.path === link.path);
  if (heard?.moves && heard.moves !== replay.length) {
    return { moves: heard.moves, assisted: heard.assisted, retried: false };
  }
  return {
    replay,
    moves: replay.length,
    assisted: result.assisted.value,
    retried: game.history.value.undos > 0,
  };
}

/** Whether each move cost one. The review tells no color here, so this is not help. Undefined without a solver. */
async function findLosses({ solver }: Session, moves?: string): Promise<boolean[] | undefined> {
  if (!moves) return undefined;
  const review = await solver.search("review", moves).catch(() => undefined);
  return review?.steps.slice(0, -1).map(({ lost }) => lost > 0);
}

function Strip({ losses }: { losses: boolean[] }): JSX.Element {
  const lost = losses.filter(Boolean).length;
  const label = say.daily.strip({ good: losses.length - lost, lost });
  return (
    <p class="strip" dir="ltr" role="img" aria-label={label} title={label} data-strip>
      {losses.map((lost, move) => <i key={move} data-lost={lost || undefined} />)}
    </p>
  );
}

/** The main button after a win on a day's board or puzzle, under the strip of squares that it shares. */
export function DailyShare({ session }: { session: Session }): JSX.Element {
  const { link, game, result } = session, win = winToShare(session);
  const finding = useMemo(() => findLosses(session, win.replay), [win.replay]);
  const isOnScreen = win.replay === game.played.value;
  const [found, setFound] = useState<{ replay?: string; losses?: boolean[] }>();
  const losses = found?.replay === win.replay ? found?.losses : undefined;
  const [last, setLast] = useState<{ text: string; handover: Handover }>();
  useEffect(() => void finding.then((losses) => setFound({ replay: win.replay, losses })), [finding]);

  const label = isOnScreen ? say.daily.share : say.daily.shareFirst({ moves: win.moves });

  async function onClick(): Promise<void> {
    const text = dailyText(link.path, win, {
      // Safari shares only within the click, so nothing is awaited once the squares are known.
      losses: losses ?? await finding,
      redGreen: preferences().value.palette === "red-green",
      streak: result.record.value?.daily?.streak,
    });
    const message = { text, url: location.origin + link.path };
    setLast({ text: messageText(message), handover: await share(message) });
  }

  return (
    <>
      {losses ? <Strip losses={losses} /> : <p class="strip" />}
      <button type="button" class="btn-main px-2" aria-live="polite" data-share onClick={onClick}>
        {last?.handover === "copied" ? say.daily.copied : label}
      </button>
      {last?.handover === "failed" && (
        <label class="text-start text-sm font-semibold">
          {say.floodPanels.copyFromHere}
          <textarea
            class="field w-full text-sm font-normal"
            rows={7}
            readOnly
            value={last.text}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        </label>
      )}
    </>
  );
}
