/** Gathers what the stats page shows, in a fixed number of bounded reads. */
import { botName, isBot } from "../../engine/azool/bots/names.ts";
import type { BoardRow, ChartData, HistoryRow, Stats } from "../../engine/record/stats.ts";
import { InputError, quote } from "../../engine/errors.ts";
import { type Shape, startName } from "../../engine/flood/board.ts";
import { boardTitle, dateOf, parseBoardPath, parseShape } from "../../engine/flood/path.ts";
import { tidyName } from "../../engine/name.ts";
import { count } from "../../engine/words.ts";
import type { Db } from "../../store/db.ts";
import { type AzoolGame, starsOf, type Trend } from "../../store/record/games.ts";
import {
  type HistoryEntry,
  type Place,
  readHistory,
  readTallies,
  readTrend,
} from "../../store/record/history.ts";
import { readTotals } from "../../store/record/records.ts";
import { readStreak } from "../../store/flood/streaks.ts";
import { mergeProgress } from "../../store/record/transfer.ts";
import { progressOf } from "../flood/progress.ts";
import type { RequestState } from "../http/state.ts";

const PAGE_GAMES = 20;
const CHART_BARS = 60;
/** With fewer days of play than this, the chart has a bar for each win and not for each day. */
const CHART_DAYS = 10;
/** For free play, and again for custom boards. */
const MAX_SETTINGS = 100;

const STARTS = { tl: "top left", tr: "top right", bl: "bottom left", br: "bottom right", c: "center" };

function describeSettings(shape: Shape): string {
  const start = startName(shape);
  return `${shape.colors} colors, ${start ? STARTS[start] : `cell ${shape.start}`}`;
}

/** The tallies off the ladder. */
async function readBoards(db: Db, player: string): Promise<Pick<Stats, "boards" | "boardsCut">> {
  const [puzzles, daily, ...bySettings] = await Promise.all(
    (["puzzle", "daily", "play", "board"] as const).map((kind) =>
      readTallies(db, player, kind, MAX_SETTINGS + 1)
    ),
  );
  const [play, custom] = bySettings.map((rows, i): BoardRow[] =>
    rows.slice(0, MAX_SETTINGS).map(({ shape: text, tally }) => {
      const shape = parseShape(text);
      const name = `${i === 0 ? "Free play" : "Custom board"} ${shape.width}×${shape.height}`;
      return { name, detail: describeSettings(shape), ...tally };
    }).sort((a, b) => b.played - a.played)
  );
  return {
    boards: [
      ...puzzles.map(({ shape: grade, tally }) => ({ name: `Grade ${grade} puzzles`, ...tally })),
      ...daily.map(({ tally }) => ({ name: "Daily", ...tally })),
      ...play,
      ...custom,
    ],
    boardsCut: bySettings.some((rows) => rows.length > MAX_SETTINGS),
  };
}

/** `entries` are the newest games, newest first. */
function chartOf(days: (Trend & { date: string })[], entries: HistoryEntry[]): ChartData {
  const wins = entries.flatMap(({ game }) =>
    game.kind === "flood" && game.won
      ? [{ date: dateOf(game.playedAt), over: game.moves.length - game.target }]
      : []
  );
  if (days.length < CHART_DAYS && wins.length > 0) return { unit: "win", bars: wins.reverse() };
  return { unit: "day", bars: days.map(({ date, wins, over }) => ({ date, over: over / wins })) };
}

function describeAzool({ seats, seat, names, scores, helped, resigned }: AzoolGame): string {
  const others = seats.flatMap((kind, i) => {
    if (i === seat) return [];
    if (isBot(kind)) return botName(kind).toLowerCase();
    const name = tidyName(names?.[i] ?? "") || "a friend";
    if (resigned?.includes(i)) return `${name} (resigned)`;
    return helped?.includes(i) ? `${name} (with a stand-in)` : name;
  });
  const help = helped?.includes(seat) ? ". A bot stood in for you" : "";
  return `${count(scores[seat], "point")}, against ${others.join(", ")}${help}`;
}

function historyRow({ place, game }: HistoryEntry): HistoryRow {
  const shared = { date: dateOf(game.playedAt), won: game.won };
  if (game.kind === "azool") {
    const resigned = game.resigned?.includes(game.seat);
    return {
      ...shared,
      href: `/azool/games/${place[1]}`,
      title: "Azool",
      detail: describeAzool(game),
      resigned,
    };
  }
  return {
    ...shared,
    href: `${game.board}?replay=${game.moves}&review=1`,
    title: boardTitle(parseBoardPath(game.board)),
    detail: `${count(game.moves.length, "move")}, target ${game.target}`,
    stars: starsOf(game),
    assisted: game.assisted,
  };
}

function parsePlace(text: string): Place {
  const match = /^(\d{1,15})-([0-9a-f]{32})$/.exec(text);
  if (!match) throw new InputError("bad_page", `${quote(text)} is not a place in the history.`);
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

function historyOf({ toward, after, found }: Page): Stats["history"] {
  const entries = toward === "older" ? found.slice(0, PAGE_GAMES) : found.slice(0, PAGE_GAMES).reverse();
  const link = (name: string, index: number): string =>
    `/stats?${name}=${entries.at(index)!.place.join("-")}#history`;
  return {
    rows: entries.map(historyRow),
    newer: after && link("newer", 0),
    older: found.length > PAGE_GAMES ? link("older", -1) : undefined,
  };
}

export async function readStats(state: RequestState, query: URLSearchParams): Promise<Stats> {
  const { db, zone } = state;
  // All at once: on a busy server, or with a distant database, each read in a row adds its own wait.
  const [totals, streak, { boards, boardsCut }, days, newest, page] = await state.caller.readOwn((id) =>
    Promise.all([
      readTotals(db, id),
      readStreak(db, id, zone),
      readBoards(db, id),
      readTrend(db, id, CHART_BARS),
      readHistory(db, id, { toward: "older", limit: CHART_BARS }),
      readPage(db, id, query),
    ])
  );
  const player = await state.caller.player();
  const { played, wins, stars } = progressOf(totals);
  const levels = Object.entries(totals.levels).map(([level, tally]) => ({
    name: `Level ${level}`,
    ...tally,
  }));
  const merge = mergeProgress(player);
  return {
    played,
    wins,
    stars,
    solved: totals.solved ?? {},
    azool: totals.azool,
    streak: { current: streak.current, longest: streak.longest },
    boards: [...levels, ...boards],
    boardsCut,
    chart: chartOf(days, newest),
    history: historyOf(page ?? { toward: "older", found: newest }),
    devices: player.devices.length,
    toMerge: merge.done ? null : merge.left,
  };
}
