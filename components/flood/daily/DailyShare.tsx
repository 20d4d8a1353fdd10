import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Session } from "../../../browser/flood/session.ts";
import { type Handover, messageText, share } from "../../../browser/site/share.ts";
import { dailyText } from "./daily-text.ts";
import { count } from "../../../engine/words.ts";

/** Whether each move cost one. The review tells no color here, so this is not help. Undefined without a solver. */
async function findLosses({ solver }: Session, moves: string): Promise<boolean[] | undefined> {
  const review = await solver.search("review", moves).catch(() => undefined);
  return review?.steps.slice(0, -1).map(({ lost }) => lost > 0);
}

function Strip({ losses }: { losses: boolean[] }): JSX.Element {
  const lost = losses.filter(Boolean).length;
  const label = `${count(losses.length - lost, "best move")}, and ${lost} that lost ground`;
  return (
    <p class="strip" role="img" aria-label={label} title={label} data-strip>
      {losses.map((lost, move) => <i key={move} data-lost={lost || undefined} />)}
    </p>
  );
}

/** The main button after a daily win, under the strip of squares that it shares. */
export function DailyShare({ session }: { session: Session }): JSX.Element {
  const { link, game: { played }, result } = session, moves = played.value;
  const finding = useMemo(() => findLosses(session, moves), [moves]);
  const [losses, setLosses] = useState<boolean[]>();
  const [last, setLast] = useState<{ text: string; handover: Handover }>();
  useEffect(() => void finding.then(setLosses), [finding]);

  async function onClick(): Promise<void> {
    const text = dailyText({
      date: link.path.slice(-10),
      moves: moves.length,
      assisted: result.assisted.value,
      // Safari shares only within the click, so nothing is awaited once the squares are known.
      losses: losses ?? await finding,
      receipt: result.record.value &&
        { ...result.record.value, target: result.target.value!, stars: result.stars.value },
    });
    const message = { text, url: location.origin + link.path };
    setLast({ text: messageText(message), handover: await share(message) });
  }

  return (
    <>
      {losses ? <Strip losses={losses} /> : <p class="strip" />}
      <button type="button" class="btn-main px-2" aria-live="polite" data-share onClick={onClick}>
        {last?.handover === "copied" ? "Result copied" : "Share your result"}
      </button>
      {last?.handover === "failed" && (
        <label class="text-left text-sm font-semibold">
          Copy it from here:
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
