/** Gathers what the stats page shows, in a fixed number of bounded reads. */
import { InputError, quote } from "../../engine/errors.ts";
import { dateIn } from "../../engine/flood/daily.ts";
import type { HistoryRow, Stats } from "../../engine/record/stats.ts";
import type { Db } from "../../store/db.ts";
import { overallTally } from "../../store/record/games.ts";
import { type HistoryEntry, type Place, readHistory } from "../../store/record/history.ts";
import { readTotals } from "../../store/record/records.ts";
import { mergeProgress } from "../../store/record/transfer.ts";
import { CHART_BARS, readFloodStats } from "../flood/stats.ts";
import { isKept } from "../../store/player/players.ts";
import type { RequestState } from "../http/state.ts";
import { formatOf, summariesOf } from "./kinds.ts";
import { readTrends } from "./ratings.ts";

const PAGE_GAMES = 20;

function historyRow({ place: [playedAt, id], game }: HistoryEntry, zone: string): HistoryRow {
  return { ...formatOf(game.kind).line(game, id), date: dateIn(zone, playedAt), won: game.won };
}

function parsePlace(text: string): Place {
  const match = /^(\d{1,15})-([0-9a-f]{32})$/.exec(text);
  if (!match) {
    throw new InputError("bad_page", `${quote(text)} is not a place in the history.`, {
      reason: "badPage",
      text: quote(text),
    });
  }
  return [Number(match[1]), match[2]];
}

interface Page {
  toward: "older" | "newer";
  after?: Place;
  /** Nearest to `after` first. More than a page's worth shows that there is another page. */
  found: HistoryEntry[];
}

/** The page that `?older=` or `?newer=` names, or undefined where that is the newest. */
async function readPage(db: Db, player: string, query: URLSearchParams): Promise<Page | undefined> {
  const toward = query.has("newer") ? "newer" : "older";
  if (!query.has(toward)) return undefined;
  const after = parsePlace(query.get(toward)!);
  const found = await readHistory(db, player, { toward, after, limit: PAGE_GAMES + 1 });
  return found.length > (toward === "newer" ? PAGE_GAMES : 0) ? { toward, after, found } : undefined;
}

function historyOf({ toward, after, found }: Page, zone: string): Stats["history"] {
  const entries = toward === "older" ? found.slice(0, PAGE_GAMES) : found.slice(0, PAGE_GAMES).reverse();
  const link = (name: string, index: number): string =>
    `/stats?${name}=${entries.at(index)!.place.join("-")}#history`;
  return {
    rows: entries.map((entry) => historyRow(entry, zone)),
    newer: after && link("newer", 0),
    older: found.length > PAGE_GAMES ? link("older", -1) : undefined,
  };
}

export async function readStats(state: RequestState, query: URLSearchParams): Promise<Stats> {
  const { db, zone } = state;
  // All at once: on a busy server, or with a distant database, each read in a row adds its own wait.
  const [[totals, newest], flood, page, trends] = await state.caller.readOwn((player) => {
    const shared = Promise.all([
      readTotals(db, player),
      readHistory(db, player, { toward: "older", limit: CHART_BARS }),
    ]);
    return Promise.all([
      shared,
      readFloodStats(db, { player, zone }, shared),
      readPage(db, player, query),
      readTrends(db, player, zone),
    ]);
  });
  const player = await state.caller.player(), merge = mergeProgress(player);
  return {
    ...overallTally(totals),
    flood,
    summaries: summariesOf(totals),
    trends,
    history: historyOf(page ?? { toward: "older", found: newest }, zone),
    devices: player.devices.length,
    kept: isKept(player),
    toMerge: merge.done ? null : merge.left,
  };
}
