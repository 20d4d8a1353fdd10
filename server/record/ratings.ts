/** A player's Glicko-2 ratings, from their games of two against bots. */
import glicko2 from "glicko2-lite";
import { BOT_RATINGS as AZOOL_BOTS } from "../../engine/azool/bots/standing.ts";
import { BOT_RATINGS as DUEL_BOTS } from "../../engine/duel/bot-ratings.ts";
import { dateIn } from "../../engine/flood/daily.ts";
import type { BotRatings, Rating } from "../../engine/record/rating.ts";
import type { Trends } from "../../engine/record/stats.ts";
import { type Db, StoreUnavailable } from "../../store/db.ts";
import { type RatingRow, readRatingRows } from "../../store/record/ratings.ts";
import { CHART_BARS } from "../flood/stats.ts";
import type { RequestState } from "../http/state.ts";

const BOTS = { azool: AZOOL_BOTS, duel: DUEL_BOTS };
type RatedKind = keyof typeof BOTS;
const KINDS = Object.keys(BOTS) as RatedKind[];

/** The deviation is wide enough to reach either end of the lineup in a few dozen games. */
const NEWCOMER = { rating: 1500, rd: 500, vol: 0.06 };
/** About the error that a bot's matches leave in its distance from the next bot. */
const BOT_DEVIATION = 30;

/** The rating after each of the row's results. Each game is a rating period of its own. */
function ratingsAfter({ games, results }: RatingRow, bots: BotRatings): Rating[] {
  let now = NEWCOMER;
  return results.map(([, bot, score], i) => {
    now = glicko2(now.rating, now.rd, now.vol, [[bots[bot], BOT_DEVIATION, score]]);
    return {
      rating: Math.round(now.rating),
      deviation: Math.round(now.rd),
      games: games - results.length + i + 1,
    };
  });
}

async function readEach<T>(
  db: Db,
  player: string,
  view: (row: RatingRow, ratings: Rating[]) => T,
): Promise<Record<RatedKind, T>> {
  const rows = await readRatingRows(db, player, KINDS);
  const views = KINDS.map((kind, i) => [kind, view(rows[i], ratingsAfter(rows[i], BOTS[kind]))]);
  return Object.fromEntries(views);
}

export function readRatings(db: Db, player: string): Promise<Record<RatedKind, Rating | null>> {
  return readEach(db, player, (_, ratings) => ratings.at(-1) ?? null);
}

/** The caller's, for a set-up page. Null also while KV is unavailable, since playing needs none. */
export async function ratingToOfferBy(state: RequestState, kind: RatedKind): Promise<Rating | null> {
  try {
    return (await state.caller.readOwn((player) => readRatings(state.db, player)))[kind];
  } catch (error) {
    if (error instanceof StoreUnavailable) return null;
    throw error;
  }
}

/** By kind of game. */
export function readTrends(db: Db, player: string, zone: string): Promise<Record<string, Trends>> {
  return readEach(db, player, ({ results, losses }, ratings) => ({
    ratings: ratings.map((rating, i) => ({ ...rating, playedAt: results[i][0] })).slice(-CHART_BARS)
      .map(({ playedAt, ...rating }) => ({ ...rating, date: dateIn(zone, playedAt) })),
    losses: losses.map(([playedAt, points]) => ({ date: dateIn(zone, playedAt), points })),
  }));
}
