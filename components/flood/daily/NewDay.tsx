import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Session } from "../../../browser/flood/session.ts";
import { followDay, playerDay } from "../../../browser/today/day.ts";
import { say } from "../../../words/say.ts";

/** Whether leaving interrupts nothing: no game is under way, nothing is being watched, and no link has asked for more. */
function isIdle({ link, game, view, result }: Session): boolean {
  const isUnderWay = game.played.value !== "" && !game.outcome.value;
  return !isUnderWay && !view.panel.value && result.kept.value &&
    location.href === location.origin + link.path;
}

/**
 * For a page that is open on the board of `date` as that day ends. A player who comes back to it is taken to the new
 * day. One who is looking, or has a game to finish, is offered it.
 */
export function NewDay({ session, date }: { session: Session; date: string }): JSX.Element | null {
  const [newDate, setNewDate] = useState<string>(), isPuzzle = session.link.kind === "puzzle";
  const wayTo = (day: string): string => isPuzzle ? "/today" : `/daily/${day}`;
  useLayoutEffect(() => {
    let last = playerDay().date;
    if (last !== date) return;
    return followDay((day, woken) => {
      if (day.date === last) return;
      last = day.date;
      setNewDate(last > date ? last : undefined);
      if (woken && last > date && isIdle(session)) location.assign(wayTo(last));
      else session.result.askRecord();
    });
  }, []);

  if (!newDate) return null;
  return (
    <a class="btn-main new-day" href={wayTo(newDate)} data-new-day>
      {isPuzzle ? say.daily.newPuzzle : say.daily.newBoard}
    </a>
  );
}
