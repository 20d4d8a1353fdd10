/** Gathers what the stats page shows, in a fixed number of bounded reads. */
import type { BoardRow, ChartData, HistoryRow, Stats } from "../components/stats/types.ts";
import { InputError, quote } from "../engine/errors.ts";
import { type Shape, startName } from "../engine/flood/board.ts";
import { boardTitle, dateOf, parseBoardPath, parseShape } from "../engine/flood/path.ts";
import { readStreak } from "../store/daily.ts";
import type { Db } from "../store/db.ts";
import { starsOf, type Totals } from "../store/games.ts";
import { type HistoryEntry, type Place, readHistory, readTallies, readTrend } from "../store/history.ts";
import type { Player } from "../store/players.ts";
import { readTotals } from "../store/records.ts";
import { mergeProgress } from "../store/transfer.ts";
import { progressOf } from "./progress.ts";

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

async function readBoards(
  db: Db,
  player: string,
  totals: Totals,
): Promise<Pick<Stats, "boards" | "boardsCut">> {
  const [daily, ...bySettings] = await Promise.all(
    (["daily", "play", "board"] as const).map((kind) => readTallies(db, player, kind, MAX_SETTINGS + 1)),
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
      ...Object.entries(totals.levels).map(([level, tally]) => ({ name: `Level ${level}`, ...tally })),
      ...daily.map(({ tally }) => ({ name: "Daily", ...tally })),
      ...play,
      ...custom,
    ],
    boardsCut: bySettings.some((rows) => rows.length > MAX_SETTINGS),
  };
}

async function readChart(db: Db, player: string): Promise<ChartData> {
  const days = await readTrend(db, player, CHART_BARS);
  const entries = days.length >= CHART_DAYS
    ? []
    : await readHistory(db, player, { toward: "older", limit: 2 * CHART_BARS });
  const wins = entries.flatMap(({ game }) =>
    game.kind === "flood" && game.won
      ? [{ date: dateOf(game.playedAt), over: game.moves.length - game.target }]
      : []
  );
  if (wins.length > 0) return { unit: "win", bars: wins.slice(0, CHART_BARS).reverse() };
  return { unit: "day", bars: days.map(({ date, wins, over }) => ({ date, over: over / wins })) };
}

function historyRow({ place, game }: HistoryEntry): HistoryRow {
  const shared = { date: dateOf(game.playedAt), won: game.won };
  if (game.kind === "azool") {
    const others = game.seats.flatMap((seat, i) =>
      i === game.seat ? [] : seat === "human" ? game.names?.[i] || "a friend" : `${seat} bot`
    );
    const points = game.scores[game.seat];
    return {
      ...shared,
      href: `/azool/games/${place[1]}`,
      title: "Azool",
      detail: `${points} ${points === 1 ? "point" : "points"}, against ${others.join(", ")}`,
    };
  }
  const count = game.moves.length;
  return {
    ...shared,
    href: `${game.board}?replay=${game.moves}&review=1`,
    title: boardTitle(parseBoardPath(game.board)),
    detail: `${count} ${count === 1 ? "move" : "moves"}, target ${game.target}`,
    stars: starsOf(game),
    assisted: game.assisted,
  };
}

function parsePlace(text: string): Place {
  const match = /^(\d{1,15})-([0-9a-f]{32})$/.exec(text);
  if (!match) throw new InputError("bad_page", `${quote(text)} is not a place in the history.`);
  return [Number(match[1]), match[2]];
}

/** The page that `?older=` or `?newer=` names, or else the newest. */
async function readPage(db: Db, player: string, query: URLSearchParams): Promise<Stats["history"]> {
  const toward = query.has("newer") ? "newer" : "older";
  const after = query.has(toward) ? parsePlace(query.get(toward)!) : undefined;
  const found = await readHistory(db, player, { toward, after, limit: PAGE_GAMES + 1 });
  const more = found.length > PAGE_GAMES;
  if (after && (found.length === 0 || (toward === "newer" && !more))) {
    return readPage(db, player, new URLSearchParams());
  }
  const entries = toward === "older" ? found.slice(0, PAGE_GAMES) : found.slice(0, PAGE_GAMES).reverse();
  const link = (name: string, index: number): string =>
    `/stats?${name}=${entries.at(index)!.place.join("-")}#history`;
  return {
    rows: entries.map(historyRow),
    newer: after && link("newer", 0),
    older: more ? link("older", -1) : undefined,
  };
}

export async function readStats(db: Db, player: Player, query: URLSearchParams): Promise<Stats> {
  const totals = await readTotals(db, player.id);
  const [streak, boards, chart, history] = await Promise.all([
    readStreak(db, player.id),
    readBoards(db, player.id, totals),
    readChart(db, player.id),
    readPage(db, player.id, query),
  ]);
  const { played, wins, stars } = progressOf(totals);
  const merge = mergeProgress(player);
  return {
    played,
    wins,
    stars,
    azool: totals.azool,
    streak,
    ...boards,
    chart,
    history,
    devices: player.devices.length,
    toMerge: merge.done ? null : merge.left,
  };
}
