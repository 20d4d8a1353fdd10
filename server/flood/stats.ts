/** Gathers what the stats page shows of flood games. */
import { type Shape, startName } from "../../engine/flood/board.ts";
import { dateIn } from "../../engine/flood/daily.ts";
import { parseShape } from "../../engine/flood/path.ts";
import type { BoardRow, ChartData, FloodStats } from "../../engine/flood/stats.ts";
import type { Db } from "../../store/db.ts";
import { type FloodTotals, readTallies } from "../../store/flood/record.ts";
import { readStreak } from "../../store/flood/streaks.ts";
import { readTrend, type TrendDay } from "../../store/flood/trend.ts";
import type { HistoryEntry } from "../../store/record/history.ts";
import { progressOf } from "./progress.ts";
import { say } from "../../words/say.ts";

export const CHART_BARS = 60;
/** With fewer days of play than this, the chart has a bar for each win and not for each day. */
const CHART_DAYS = 10;
/** For free play, and again for custom boards. */
const MAX_SETTINGS = 100;

function describeSettings(shape: Shape): string {
  const start = startName(shape);
  return say.floodStats.settings({ colors: shape.colors, start: start ?? "", cell: shape.start });
}

/** The tallies off the ladder. */
async function readBoards(db: Db, player: string): Promise<Pick<FloodStats, "boards" | "boardsCut">> {
  const [puzzles, daily, ...bySettings] = await Promise.all(
    (["puzzle", "daily", "play", "board"] as const).map((kind) =>
      readTallies(db, player, kind, MAX_SETTINGS + 1)
    ),
  );
  const [play, custom] = bySettings.map((rows, i): BoardRow[] =>
    rows.slice(0, MAX_SETTINGS).map(({ shape: text, tally }) => {
      const shape = parseShape(text);
      const size = `${shape.width}×${shape.height}`;
      const name = i === 0 ? say.boards.play({ size }) : say.boards.custom({ size });
      return { name, detail: describeSettings(shape), ...tally };
    }).sort((a, b) => b.played - a.played)
  );
  return {
    boards: [
      ...puzzles.map(({ shape: grade, tally }) => ({
        name: say.floodStats.puzzles({ grade: Number(grade) }),
        ...tally,
      })),
      ...daily.map(({ tally }) => ({ name: say.floodStats.daily, ...tally })),
      ...play,
      ...custom,
    ],
    boardsCut: bySettings.some((rows) => rows.length > MAX_SETTINGS),
  };
}

/** `newest` begins with the latest game. */
function chartOf(days: TrendDay[], newest: HistoryEntry[], zone: string): ChartData {
  const wins = newest.flatMap(({ game }) =>
    game.kind === "flood" && game.won && !game.assisted
      ? [{ date: dateIn(zone, game.playedAt), over: game.moves.length - game.target }]
      : []
  );
  if (days.length < CHART_DAYS && wins.length > 0) return { unit: "win", bars: wins.reverse() };
  return { unit: "day", bars: days.map(({ date, wins, over }) => ({ date, over: over / wins })) };
}

/** The caller reads `totals` and `newest` for the whole page, and these reads go out beside them. */
export async function readFloodStats(
  db: Db,
  { player, zone }: { player: string; zone: string },
  shared: Promise<[totals: FloodTotals, newest: HistoryEntry[]]>,
): Promise<FloodStats> {
  const [[totals, newest], { current, longest }, { boards, boardsCut }, days] = await Promise.all([
    shared,
    readStreak(db, player, zone),
    readBoards(db, player),
    readTrend(db, player, zone, CHART_BARS),
  ]);
  const levels = Object.entries(totals.levels).map(([level, tally]) => ({
    name: say.boards.level({ level: Number(level) }),
    ...tally,
  }));
  return {
    stars: progressOf(totals).stars,
    solved: totals.solved ?? {},
    streak: { current, longest },
    boards: [...levels, ...boards],
    boardsCut,
    chart: chartOf(days, newest, zone),
  };
}
