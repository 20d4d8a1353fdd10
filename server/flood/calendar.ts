/** Gathers a month of the player's daily boards. */
import { InputError, quote } from "../../engine/errors.ts";
import { rate, type Rated } from "../../engine/flood/attempt.ts";
import { dateIn } from "../../engine/flood/daily.ts";
import { readMonth } from "../../store/flood/attempts.ts";
import { readStreak } from "../../store/flood/streaks.ts";
import type { RequestState } from "../http/state.ts";

export interface Calendar {
  month: string;
  today: string;
  days: Record<string, Rated & { streak: boolean }>;
  streak: { current: number; longest: number };
}

function parseMonth(text: string): string {
  if (/^\d{4}-(0[1-9]|1[0-2])$/.test(text)) return text;
  throw new InputError("bad_month", `A month is written like 2026-12, not ${quote(text)}.`, {
    reason: "badMonth",
    text: quote(text),
  });
}

/** Without a month, the player's present one. */
export async function readCalendar(state: RequestState, asked: string | null): Promise<Calendar> {
  const today = dateIn(state.zone, Date.now()), month = parseMonth(asked || today.slice(0, 7));
  const { id } = await state.caller.player();
  const [attempts, { current, longest, has }] = await Promise.all([
    readMonth(state.db, id, month),
    readStreak(state.db, id, state.zone),
  ]);
  const days = attempts.flatMap(([date, { win }]) =>
    win ? [[date, { ...rate(win), streak: has(date) }]] : []
  );
  return { month, today, days: Object.fromEntries(days), streak: { current, longest } };
}
