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
import { say } from "../../words/say.ts";

export const config: RouteConfig = { csp: true };

export const handler: Handlers<Stats, RequestState> = {
  GET: async (_req, ctx) => ctx.render(await readStats(ctx.state, ctx.url.searchParams)),
};

/** What `?done=` reports, after a form. */
function newsOf(done: string | null): string | undefined {
  if (done === "linked") return say.stats.linked;
  if (done === "deleted") return say.stats.deleted;
}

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
        <Section id="trend" title={say.stats.trend}>
          <TrendChart chart={chart} />
        </Section>
      )}
      {Object.keys(solved).length > 0 && (
        <Section id="puzzles" title={say.stats.puzzles}>
          <GradeFigures solved={solved} />
        </Section>
      )}
      {boards.length > 0 && (
        <Section id="boards" title={say.stats.byBoard}>
          <BoardTable rows={boards} />
          <p class="mt-2 text-sm text-muted">{say.stats.byBoardNote}</p>
          {boardsCut && (
            <p class="mt-2 text-sm text-muted">
              {say.stats.byBoardCut}
            </p>
          )}
        </Section>
      )}
    </>
  );
}

export default function StatsPage({ data: stats, url }: PageProps<Stats>): JSX.Element {
  const news = newsOf(url.searchParams.get("done"));
  return (
    <Layout title={say.stats.title}>
      <div class="flex flex-col gap-5">
        <h1 class="title">{say.stats.heading}</h1>
        {news && <News>{news}</News>}
        {stats.toMerge !== null && (
          <Section id="merge" title={say.stats.mergeHeading}>
            <MergeProgress total={stats.toMerge} />
            <noscript>
              <form class="mt-3" method="post" action="/stats/merge">
                <button type="submit" class="btn-main">{say.stats.mergeNext}</button>
              </form>
            </noscript>
          </Section>
        )}
        <UnsentGames />
        <Figures stats={stats} />
        <p class="ways mt-0">
          <a class="btn" href="/calendar">{say.stats.calendar}</a>
          <a class="btn" href="/groups">{say.groups.yours}</a>
        </p>
        {stats.history.rows.length === 0 && (
          <Section id="history" title={say.stats.noGames}>
            <p class="mb-3 text-muted">
              {say.stats.noGamesAbout}
            </p>
            <p class="flex flex-wrap gap-3">
              <a class="btn-main" href="/">{say.stats.playLadder}</a>
              <a class="btn" href="/daily">{say.today.board}</a>
            </p>
          </Section>
        )}
        <FloodSections stats={stats.flood} />
        {stats.summaries.map((summary) => (
          <Section key={summary.kind} id={summary.kind} title={say.names.games[summary.kind]}>
            <SummaryFigures summary={summary} />
            <TrendCharts {...stats.trends[summary.kind]} />
          </Section>
        ))}
        {stats.history.rows.length > 0 && (
          <Section id="history" title={say.stats.history}>
            <History history={stats.history} />
          </Section>
        )}
        <div class="grid items-start gap-5 sm:grid-cols-2">
          <Section id="devices" title={say.player.title}>
            <PlayerSummary devices={stats.devices} kept={stats.kept} />
          </Section>
          <Section id="data" title={say.stats.data}>
            <p class="mb-3 text-sm text-muted">
              {say.stats.dataAbout}
              <noscript>
                <span class="block">{say.stats.restoreNeedsScript}</span>
              </noscript>
            </p>
            <RecordTools />
          </Section>
        </div>
      </div>
    </Layout>
  );
}
