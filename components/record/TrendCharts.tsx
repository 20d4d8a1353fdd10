import type { JSX } from "preact";
import type { Trends } from "../../engine/record/stats.ts";
import { say } from "../../words/say.ts";
import { BarChart } from "./BarChart.tsx";
import { formatNumber } from "./format.ts";

function RatingChart({ ratings }: Pick<Trends, "ratings">): JSX.Element {
  const { rating, deviation, games } = ratings.at(-1)!, values = ratings.map(({ rating }) => rating);
  return (
    <div data-rating={rating}>
      <h3 class="font-bold">{say.stats.rating}</h3>
      <BarChart
        name={say.stats.rating}
        bars={ratings.map(({ date, rating }) => ({ date, value: rating, text: String(rating) }))}
        bottom={100 * Math.floor(Math.min(...values) / 100) - 100}
        top={100 * Math.ceil(Math.max(...values) / 100)}
        format={String}
      >
        <b>{say.stats.ratingNow({ rating, margin: 2 * deviation, games })}</b>{" "}
        <span class="text-muted">
          {say.stats.ratingAbout}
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
      <h3 class="font-bold">{say.stats.loss}</h3>
      <BarChart
        name={say.stats.loss}
        bars={losses.map(({ date, points }) => ({
          date,
          value: points,
          text: say.stats.lossPoints({ points }),
        }))}
        bottom={0}
        top={Math.ceil(Math.max(1, ...values))}
        format={formatNumber}
      >
        <b>{say.stats.lossAverage({ average })}</b>{" "}
        <span class="text-muted">
          {say.stats.lossAbout}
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
