import type { Handlers, PageProps, RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { Layout } from "../components/site/Layout.tsx";
import { Stars } from "../components/site/Stars.tsx";
import { COLOR_FILLS, inkOn } from "../engine/colors.ts";
import { LEVELS, parOf } from "../engine/flood/ladder.ts";
import Background from "../islands/Background.tsx";
import { type Progress, readProgress } from "../server/flood/progress.ts";
import type { RequestState } from "../server/http/state.ts";

export const config: RouteConfig = { csp: true };

export const handler: Handlers<Progress, RequestState> = {
  GET: async (_req, ctx): Promise<Response> => ctx.render(await readProgress(ctx.state)),
};

function Level(
  { level, won, best, stars, current }: Progress["levels"][number] & { current: boolean },
): JSX.Element {
  const color = [4, 5, 2, 1, 3][level % 5];
  const frame = current ? "border-ink bg-card shadow-key" : won ? "border-line bg-card" : "border-line";
  return (
    <a
      href={`/level/${level}`}
      class={`flex flex-col items-center gap-1 rounded-2xl border-2 px-1 py-3 hover:border-ink ${frame}`}
      aria-current={current ? "step" : undefined}
      data-level={level}
      data-won={won || undefined}
    >
      <span
        class={`grid h-12 w-12 place-items-center rounded-lg border-2 text-xl font-extrabold ${
          won || current ? "border-ink" : "border-transparent bg-well text-muted"
        }`}
        style={won ? `background:${COLOR_FILLS[color]};color:${inkOn(color)}` : undefined}
      >
        <span>
          <span class="sr-only">Level</span> {level}
        </span>
      </span>
      <span class="flex h-5 items-center text-lg">
        {current ? <span class="text-sm font-extrabold">Up next</span> : won && <Stars count={stars} />}
      </span>
      <span class="text-xs text-muted">
        {won ? <b class="text-ink">{`Won, best ${best}`}</b> : `Par ${parOf(level)}`}
      </span>
    </a>
  );
}

export default function Levels(
  { data: { level, finished, stars, levels } }: PageProps<Progress>,
): JSX.Element {
  const won = levels.filter(({ won }) => won).length;
  return (
    <Layout
      title="The ladder"
      description="Climb from a 4×4 board to 24×24, each within par."
      section="/levels"
    >
      <div class="mb-5 flex flex-wrap items-center justify-between gap-3">
        <div>
          <h1 class="title">The ladder</h1>
          <p class="text-muted">
            {`${won} of ${LEVELS.length} levels won · ${stars} of ${3 * LEVELS.length} stars`}
          </p>
        </div>
        <a class="btn-main" href={finished ? "/finale" : "/"}>
          {finished ? "See the finale" : won > 0 ? "Keep climbing" : "Start climbing"}
        </a>
      </div>
      <ol class="grid grid-cols-3 gap-2 md:grid-cols-7">
        {levels.map((entry) => (
          <li key={entry.level}>
            <Level {...entry} current={!finished && entry.level === level} />
          </li>
        ))}
      </ol>
      <p class="mt-4 text-center text-sm text-muted">
        Play any level. Yours is the lowest that you have not won.
      </p>
      <Background reload />
    </Layout>
  );
}
