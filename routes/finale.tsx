import type { Handlers, PageProps, RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { StarsLeft } from "../components/flood/ladder/StarsLeft.tsx";
import { Layout } from "../components/site/Layout.tsx";
import { fillOf } from "../engine/colors.ts";
import { LEVELS, parOf } from "../engine/flood/ladder.ts";
import { seededRandom } from "../engine/random.ts";
import { redirect } from "../server/http/responses.ts";
import { type Progress, readProgress } from "../server/flood/progress.ts";
import type { RequestState } from "../server/http/state.ts";

export const config: RouteConfig = { csp: true };

export const handler: Handlers<Progress, RequestState> = {
  async GET(_req, ctx): Promise<Response> {
    const progress = await readProgress(ctx.state);
    return progress.finished ? ctx.render(progress) : redirect("/levels");
  },
};

/** A cup, in cells. Digits are colors. */
const CUP = [
  "..4444444..",
  "44444444444",
  "4.4944444.4",
  "4.4944444.4",
  ".444444444.",
  "...44444...",
  "....444....",
  ".....4.....",
  "....222....",
  "...33333...",
];

function Cup(): JSX.Element {
  return (
    <svg
      class="cup mx-auto w-56"
      viewBox="-.1 -.1 11.2 10.2"
      role="img"
      aria-label="A cup made of colored cells"
    >
      {CUP.flatMap((row, y) =>
        [...row].map((cell, x) =>
          cell !== "." && (
            <rect
              key={`${x},${y}`}
              x={x}
              y={y}
              width="1"
              height="1"
              rx=".15"
              fill={fillOf(Number(cell))}
              style={`animation-delay:${(CUP.length - y + Math.abs(x - 5)) * 60}ms`}
            />
          )
        )
      )}
    </svg>
  );
}

function Confetti(): JSX.Element {
  const random = seededRandom("confetti");
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from(
        { length: 48 },
        (_, i) => (
          <i
            key={i}
            style={`left:${random(100)}%;background:${fillOf(1 + i % 5)};animation-delay:${random(2000)}ms`}
          />
        ),
      )}
    </div>
  );
}

export default function Finale({ data: { levels, stars } }: PageProps<Progress>): JSX.Element {
  const moves = levels.reduce((sum, { best }) => sum + best!, 0);
  const par = LEVELS.reduce((sum, level) => sum + parOf(level), 0);
  const won = new Map(levels.map(({ level, stars }) => [level, stars])),
    perfect = stars === 3 * LEVELS.length;
  const figures = [[`${stars}/${3 * LEVELS.length}`, "stars"], [moves, "moves in all"], [
    par - moves,
    "under par",
  ]];
  return (
    <Layout title="Ladder complete">
      <Confetti />
      <div class="mx-auto flex max-w-md flex-col gap-5 text-center">
        <Cup />
        <div>
          <h1 class="title">You climbed the whole ladder!</h1>
          <p class="mt-1 text-lg text-muted">{`All ${LEVELS.length} levels, from 4×4 to 24×24.`}</p>
        </div>
        <ul class="grid grid-cols-3 gap-2">
          {figures.map(([figure, label]) => (
            <li key={label} class="rounded-2xl border-2 border-line bg-card px-1 py-3 text-sm text-muted">
              <b class="block text-2xl font-extrabold text-ink">{figure}</b> {label}
            </li>
          ))}
        </ul>
        <StarsLeft won={won} />
        <p class="flex flex-wrap justify-center gap-3">
          <a class={perfect ? "btn-main" : "btn"} href="/daily">Today's board</a>
          <a class="btn" href="/azool">Try Azool</a>
        </p>
      </div>
    </Layout>
  );
}
