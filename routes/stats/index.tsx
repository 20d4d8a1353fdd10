import type { Handlers, PageProps, RouteConfig } from "$fresh/server.ts";
import type { ComponentChildren, JSX } from "preact";
import { GradeFigures } from "../../components/flood/stats/GradeFigures.tsx";
import { News } from "../../components/player/News.tsx";
import { PlayerSummary } from "../../components/player/PlayerSummary.tsx";
import { Layout } from "../../components/site/Layout.tsx";
import { BoardTable } from "../../components/flood/stats/BoardTable.tsx";
import { Figures, SummaryFigures } from "../../components/record/Figures.tsx";
import { History } from "../../components/record/History.tsx";
import { TrendCharts } from "../../components/record/TrendCharts.tsx";
import { TrendChart } from "../../components/flood/stats/TrendChart.tsx";
import type { FloodStats } from "../../engine/flood/stats.ts";
import type { Stats } from "../../engine/record/stats.ts";
import { MergeProgress, RecordTools, UnsentGames } from "../../islands/Stats.tsx";
import type { RequestState } from "../../server/http/state.ts";
import { readStats } from "../../server/record/stats.ts";

export const config: RouteConfig = { csp: true };

export const handler: Handlers<Stats, RequestState> = {
  GET: async (_req, ctx) => ctx.render(await readStats(ctx.state, ctx.url.searchParams)),
};

/** What `?done=` reports, after a form. */
const NEWS = new Map([
  ["linked", "Your devices now share one record."],
  ["deleted", "Everything is deleted."],
]);

function Section(
  { id, title, children }: { id: string; title: string; children: ComponentChildren },
): JSX.Element {
  return (
    <section id={id} class="card">
      <h2 class="heading mb-2">{title}</h2>
      {children}
    </section>
  );
}

function FloodSections({ stats: { chart, solved, boards, boardsCut } }: { stats: FloodStats }): JSX.Element {
  return (
    <>
      {chart.bars.length > 0 && (
        <Section id="trend" title="Moves over target">
          <TrendChart chart={chart} />
        </Section>
      )}
      {Object.keys(solved).length > 0 && (
        <Section id="puzzles" title="Puzzles">
          <GradeFigures solved={solved} />
        </Section>
      )}
      {boards.length > 0 && (
        <Section id="boards" title="By board">
          <BoardTable rows={boards} />
          <p class="mt-2 text-sm text-muted">The average and the best are of your wins without help.</p>
          {boardsCut && (
            <p class="mt-2 text-sm text-muted">
              You have played more settings than fit here. The download has them all.
            </p>
          )}
        </Section>
      )}
    </>
  );
}

export default function StatsPage({ data: stats, url }: PageProps<Stats>): JSX.Element {
  const news = NEWS.get(url.searchParams.get("done") ?? "");
  return (
    <Layout title="Stats">
      <div class="flex flex-col gap-5">
        <h1 class="title">Your stats</h1>
        {news && <News>{news}</News>}
        {stats.toMerge !== null && (
          <Section id="merge" title="Merging your two records">
            <MergeProgress total={stats.toMerge} />
            <noscript>
              <form class="mt-3" method="post" action="/stats/merge">
                <button type="submit" class="btn-main">Merge the next games</button>
              </form>
            </noscript>
          </Section>
        )}
        <UnsentGames />
        <Figures stats={stats} />
        <p class="ways mt-0">
          <a class="btn" href="/calendar">Daily calendar</a>
          <a class="btn" href="/groups">Your groups</a>
        </p>
        {stats.history.rows.length === 0 && (
          <Section id="history" title="No games yet">
            <p class="mb-3 text-muted">
              Each game that you finish appears here, ready to review move by move.
            </p>
            <p class="flex flex-wrap gap-3">
              <a class="btn-main" href="/">Play the ladder</a>
              <a class="btn" href="/daily">Today's board</a>
            </p>
          </Section>
        )}
        <FloodSections stats={stats.flood} />
        {stats.summaries.map((summary) => (
          <Section key={summary.kind} id={summary.kind} title={summary.title}>
            <SummaryFigures summary={summary} />
            <TrendCharts {...stats.trends[summary.kind]} />
          </Section>
        ))}
        {stats.history.rows.length > 0 && (
          <Section id="history" title="History">
            <History history={stats.history} />
          </Section>
        )}
        <div class="grid items-start gap-5 sm:grid-cols-2">
          <Section id="devices" title="Your player">
            <PlayerSummary devices={stats.devices} kept={stats.kept} />
          </Section>
          <Section id="data" title="Your data">
            <p class="mb-3 text-sm text-muted">
              Keep all your games as a JSON file. Restoring one adds what your record lacks.
              <noscript>
                <span class="block">Restoring needs JavaScript.</span>
              </noscript>
            </p>
            <RecordTools />
          </Section>
        </div>
      </div>
    </Layout>
  );
}
