/** Who won a daily group's weeks. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Handover, messageText, share } from "../../browser/site/share.ts";
import { type ClosedWeek, type GroupView, rankBy, winnersOf } from "../../engine/groups/view.ts";
import { sayNumber } from "../../words/intl.ts";
import { say } from "../../words/say.ts";
import { Icon, SHARE } from "../site/Icon.tsx";
import { weekName, weekText, winnersLine } from "./words.ts";

const TROPHY = "M7 4h10v6a5 5 0 0 1-10 0zm0 2H3c0 4 2 5.5 4.5 5.5M17 6h4c0 4-2 5.5-4.5 5.5M12 15v5m-4 0h8";

/** A closed week's winners, and its result to share. */
export function WeekResult({ view, week }: { view: GroupView; week: ClosedWeek }): JSX.Element {
  const [last, setLast] = useState<{ text: string; handover: Handover }>();
  const [winner] = winnersOf(week), won = winner !== undefined, dates = weekName(week.monday);

  async function onShare(): Promise<void> {
    // The group's own link would let anyone who reads the result join.
    const message = { text: weekText(view, week), url: `${location.origin}/daily` };
    setLast({ text: messageText(message), handover: await share(message) });
  }

  return (
    <section class="week-result" data-closed-week={week.monday}>
      <h2 class="heading">
        <Icon d={TROPHY} />
        <span>{winnersLine(view, week)}</span>
      </h2>
      <p>{won ? say.scoreboard.weekPoints({ week: dates, points: week.points[winner] }) : dates}</p>
      {won && view.members.some(({ you }) => you) && (
        <button type="button" class="btn px-3" aria-live="polite" data-share onClick={onShare}>
          <Icon d={SHARE} />
          {last?.handover === "copied" ? say.scoreboard.copied : say.scoreboard.share}
        </button>
      )}
      {last?.handover === "failed" && (
        <label class="basis-full text-sm font-bold">
          {say.scoreboard.copyHere}
          <textarea
            class="field w-full text-sm font-normal"
            rows={6}
            readOnly
            value={last.text}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        </label>
      )}
    </section>
  );
}

/** The table of weeks won, which lists only those who have won one. */
export function WeeksWon({ view }: { view: GroupView }): JSX.Element | null {
  const rows = rankBy(view.members.filter(({ weeksWon }) => weeksWon), ({ weeksWon }) => -weeksWon!);
  if (rows.length === 0) return null;
  return (
    <section class="card scoreboard" data-weeks-won>
      <h2 class="heading">{say.scoreboard.weeksWon}</h2>
      <ol>
        {rows.map(({ member: { id, name, weeksWon } }) => (
          <li key={id}>
            <span class="place">
              <Icon d={TROPHY} />
            </span>
            <bdi class="who notranslate font-bold">{name}</bdi>
            <p class="figure">{sayNumber(weeksWon!)}</p>
          </li>
        ))}
      </ol>
    </section>
  );
}
