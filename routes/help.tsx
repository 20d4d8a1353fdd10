import type { RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { ColorSymbol } from "../components/site/ColorSymbol.tsx";
import { BoardPicture } from "../components/flood/board/BoardPicture.tsx";
import { KeysCard } from "../components/site/KeysCard.tsx";
import { Layout } from "../components/site/Layout.tsx";
import { Stars } from "../components/site/Stars.tsx";
import { Swatch } from "../components/site/Swatch.tsx";
import { COLOR_FILLS } from "../engine/colors.ts";
import type { Board } from "../engine/flood/board.ts";
import { Background } from "../islands/Site.tsx";
import { say } from "../words/say.ts";
import { colorName } from "../words/color-name.ts";
import { linkTo } from "../components/site/link-to.tsx";

export const config: RouteConfig = { csp: true };

const EXAMPLE: Board = { width: 4, height: 4, colors: 6, start: 0, cells: "1442142232253355", par: null };

/** The moves made by each step. */
const STEPS = [["start", ""], ["yellow", "4"], ["green", "42"], ["end", "4235"]] as const;

function keys(): string[][] {
  const names = say.floodRules.keyNames, uses = say.floodRules.keyUses;
  return [
    [names.digits, uses.pick],
    [names.undo, say.flood.undo],
    ["Y", say.flood.redo],
    ["R", say.flood.restart],
    ["H", say.flood.hint],
    [names.arrows, uses.explore],
    [names.enter, uses.pickCell],
    [names.step, uses.step],
    [names.ends, uses.ends],
  ];
}

export default function Help(): JSX.Element {
  return (
    <Layout title={say.flood.howToPlay} description={say.floodRules.description}>
      <h1 class="title">{say.flood.howToPlay}</h1>
      <p class="mt-1 text-lg text-muted">
        {say.floodRules.aim}
      </p>
      <ol class="my-6 grid grid-cols-2 gap-5 sm:grid-cols-4">
        {STEPS.map(([name, moves], step) => (
          <li key={moves}>
            <BoardPicture board={EXAMPLE} moves={moves} label={say.floodRules.step({ step: step + 1 })} />
            <p class="mt-3 text-sm font-semibold">{say.floodRules.steps[name]}</p>
          </li>
        ))}
      </ol>
      <p class="mb-6 text-center">
        <a class="btn-main px-8" href="/">{say.floodRules.play}</a>
      </p>
      <div class="grid gap-3 sm:grid-cols-2">
        <section class="card">
          <h2 class="heading">{say.floodRules.par}</h2>
          <p>
            {say.floodRules.aboutPar({ puzzles: linkTo("/puzzles") })}
          </p>
        </section>
        <section class="card">
          <h2 class="heading flex items-center justify-between">
            {say.floodRules.target} <Stars count={3} />
          </h2>
          <p>
            {say.floodRules.aboutTarget}
          </p>
        </section>
        <section class="card">
          <h2 class="heading">{say.floodRules.colors}</h2>
          <p>
            {say.floodRules.aboutColors({ settings: linkTo("/settings") })}
          </p>
          <ul class="mt-3 grid grid-cols-5 gap-y-2 text-center text-xs">
            {COLOR_FILLS.map((_, color) => (
              <li key={color}>
                <span class="swatched mx-auto block h-9 w-9 rounded-lg border-2 border-ink">
                  <Swatch color={color} />
                  <ColorSymbol color={color} />
                </span>
                {colorName(color)}
              </li>
            ))}
          </ul>
        </section>
        <KeysCard rows={keys()} />
      </div>
      <Background />
    </Layout>
  );
}
