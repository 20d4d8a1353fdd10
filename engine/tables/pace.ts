/** How often to look for news of a table. Every look costs reads of KV, so a quiet table gets fewer. */
const SECOND = 1000;
const MINUTE = 60 * SECOND;

/** All in milliseconds. */
export interface Pace {
  /** The pause between looks while the table is lively. */
  readonly least: number;
  /** How long it counts as lively after a change. */
  readonly lively: number;
  readonly most: number;
}

/** For a table that someone has in sight. It is lively for as long as a turn may take. */
export const WATCHED: Pace = { least: 1250, lively: 5 * MINUTE, most: 30 * SECOND };
/** For a server whose streams on a table all go to hidden tabs. */
export const UNWATCHED: Pace = { least: 1250, lively: 0, most: 10 * MINUTE };
/** For a hidden tab's own requests, each of which costs several reads. */
export const HIDDEN_TAB: Pace = { least: 5 * SECOND, lively: 0, most: 45 * MINUTE };
/** For the mark in the menu of a page in sight. */
export const MENU: Pace = { least: 15 * SECOND, lively: 2 * MINUTE, most: 5 * MINUTE };

/** The pause before the next look at a table that has been quiet for `quietMs`. */
export function pauseAfter(quietMs: number, { least, lively, most }: Pace): number {
  return Math.min(Math.max(least, (quietMs - lively) / 2), most);
}
