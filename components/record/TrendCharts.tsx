import type { JSX } from "preact";
import type { Trends } from "../../engine/record/stats.ts";
import { BarChart } from "./BarChart.tsx";
import { counted, formatNumber } from "./format.ts";

function RatingChart({ ratings }: Pick<Trends, "ratings">): JSX.Element {
  const { rating, deviation, games } = ratings.at(-1)!, values = ratings.map(({ rating }) => rating);
  return (
    <div data-rating={rating}>
      <h3 class="font-bold">Rating</h3>
      <BarChart
        name="Rating"
        bars={ratings.map(({ date, rating }) => ({ date, value: rating, text: String(rating) }))}
        bottom={100 * Math.floor(Math.min(...values) / 100) - 100}
        top={100 * Math.ceil(Math.max(...values) / 100)}
        format={String}
      >
        <b>{rating} ± {2 * deviation}, after {counted(games, "game")}.</b>{" "}
        <span class="text-muted">
          A bar for each recent game against one bot, without help. Only you see it.
        </span>
      </BarChart>
    </div>
  );
}

function LossChart({ losses }: Pick<Trends, "losses">): JSX.Element {
  const values = losses.map(({ points }) => points);
  const average = values.reduce((sum, points) => sum + points) / values.length;
  return (
    <div data-losses>
      <h3 class="font-bold">Points lost per move</h3>
      <BarChart
        name="Points lost per move"
        bars={losses.map(({ date, points }) => ({ date, value: points, text: counted(points, "point") }))}
        bottom={0}
        top={Math.ceil(Math.max(1, ...values))}
        format={formatNumber}
      >
        <b>On average, {formatNumber(average)}.</b>{" "}
        <span class="text-muted">
          A bar for each recent game without help that you reviewed. Lower is better.
        </span>
      </BarChart>
    </div>
  );
}

/** How the player's strength in one kind of game has gone. */
export function TrendCharts({ ratings, losses }: Trends): JSX.Element {
  return (
    <div class="mt-4 grid grid-cols-[repeat(auto-fit,minmax(min(16rem,100%),1fr))] gap-6 empty:hidden">
      {ratings.length > 0 && <RatingChart ratings={ratings} />}
      {losses.length > 0 && <LossChart losses={losses} />}
    </div>
  );
}
