/** How each date's puzzle is named. Which of a date's boards it is takes a search: see `findDayPuzzle`. */
import { weekdayOf } from "../flood/daily.ts";

const MONDAY_GRADE = 2;

/** It rises by one each day, from Monday to Sunday. */
export function dayGrade(date: string): number {
  return MONDAY_GRADE + weekdayOf(date);
}

/** The date whose board or puzzle may be at the canonical `path`, if any. */
export function dayOfBoard(path: string): string | undefined {
  const [, daily, grade, date] = /^\/(?:daily\/(.+)|puzzle\/(\d+)\/(\d{4}-\d\d-\d\d)-\d+)$/.exec(path) ?? [];
  return daily ?? (date && Number(grade) === dayGrade(date) ? date : undefined);
}
