import type { JSX } from "preact";
import { dailyText } from "./daily-text.ts";
import type { GameReceipt } from "../../../engine/flood/result.ts";
import { DailyStanding } from "./DailyStanding.tsx";
import { say } from "../../../words/say.ts";

/** What follows a daily board finished without JavaScript. No solver runs, so the target is the lowest count known. */
export function DailyReceipt({ url, receipt }: { url: string; receipt: GameReceipt }): JSX.Element {
  const { daily, moves, target, attempt: { win } } = receipt;
  return (
    <noscript>
      <section class="card" aria-labelledby="standing">
        <h2 id="standing" class="heading">{say.daily.everyone}</h2>
        <DailyStanding
          standing={daily!}
          first={daily!.first!}
          shortest={{ moves: Math.min(target, moves), proven: false }}
        />
        {win && (
          <textarea
            class="field mt-3 w-full text-sm"
            rows={5}
            readOnly
            aria-label={say.floodPanels.textToShare}
          >
            {`${dailyText(new URL(url).pathname, win, { streak: daily!.streak })}\n${url}`}
          </textarea>
        )}
      </section>
    </noscript>
  );
}
