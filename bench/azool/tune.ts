/**
 * `deno run -A bench/azool/tune.ts duel|crowd` tunes one set of the hard bot's weights by self-play, from zero.
 * Each generation plays with the last one's weights, and fits each board's features to the points that it went
 * on to gain over the other boards. Seeds and node budgets are fixed, so every run writes the same file.
 */
import {
  describe,
  FEATURE_COUNT,
  FEATURES,
  MAX_HORIZON,
  outlookOf,
} from "../../engine/azool/bots/features.ts";
import { alphaBeta } from "../../engine/azool/bots/alpha-beta.ts";
import type { Weights } from "../../engine/azool/bots/judge.ts";
import { monteCarlo } from "../../engine/azool/bots/monte-carlo.ts";
import { packLines, packWall } from "../../engine/azool/bots/packed.ts";
import { seededDealer } from "../../engine/azool/deal.ts";
import { newGame, playMove } from "../../engine/azool/game.ts";
import { standings } from "../../engine/azool/scoring.ts";
import { sum } from "../../engine/azool/tiles.ts";
import { Fit } from "./fit.ts";

/** The tables that a set is tuned on, taken in turn; then each generation's games, and its nodes a move. */
const PLANS = new Map([
  ["duel", { tables: [2], generations: [[400, 300], [1000, 500], [2000, 1000], [5000, 4000], [5000, 8000]] }],
  ["crowd", { tables: [3, 4], generations: [[200, 500], [500, 1000], [1500, 3000], [2000, 4000]] }],
]);
const RIDGE = 20;
/** How much of a target comes from how the game really went on, and not from the next round's estimate. */
const LAMBDA = 0.3;

/** The end of a round. By seat, less the mean of all seats: points with bonuses, and features. */
interface Sample {
  readonly horizon: number;
  readonly points: number[];
  readonly features: Float32Array[];
}

function selfPlay(players: number, seed: string, nodes: number, weights: Weights): Sample[] {
  const dealer = seededDealer(seed), samples: Sample[] = [];
  const search = players === 2 ? alphaBeta : monteCarlo;
  let game = newGame(players, dealer);
  while (game.state.phase !== "over") {
    const before = game.state;
    const played = playMove(game, search(before, { ms: Infinity, nodes }, weights).move, dealer);
    game = played.game;
    if (played.steps.length === 1) continue;
    const { state } = played.steps[1], outlook = outlookOf(before);
    const totals = standings(state).map(({ total }) => total);
    const features = state.boards.map((board, seat) => {
      const out = new Float64Array(FEATURE_COUNT);
      describe(packWall(board), packLines(board), outlook, out);
      out[0] = Number(seat === state.first);
      return out;
    });
    const mean = features[0].map((_, i) => sum(features.map((own) => own[i])) / players);
    samples.push({
      horizon: outlook.horizon,
      points: totals.map((total) => total - sum(totals) / players),
      features: features.map((own) => Float32Array.from(own, (value, i) => value - mean[i])),
    });
  }
  return samples;
}

function refit(games: readonly Sample[][], weights: Weights): Weights {
  const fits = weights.map(() => new Fit(FEATURE_COUNT));
  for (const samples of games) {
    samples.at(-1)!.points.forEach((outcome, seat) => {
      for (const { horizon, points, features } of samples.slice(0, -1).reverse()) {
        fits[horizon - 1].add(features[seat], outcome - points[seat]);
        const estimate = weights[horizon - 1].reduce(
          (total, w, i) => total + w * features[seat][i],
          points[seat],
        );
        outcome = LAMBDA * outcome + (1 - LAMBDA) * estimate;
      }
    });
  }
  return fits.map((fit) => fit.solve(RIDGE).map((weight) => Math.round(100 * weight) / 100));
}

function sourceOf(name: string, weights: Weights): string {
  const horizons = weights.map((all, i) => {
    const rest = [...all];
    const groups = Object.entries(FEATURES).map(([name, count]) =>
      `    ${rest.splice(0, count).join(", ")}, // ${name}`
    );
    return `  [ // Horizon ${i + 1}\n${groups.join("\n")}\n  ],\n`;
  });
  return `/** Written by bench/azool/tune.ts. features.ts says what each weight is for. */
import type { Weights } from "./judge.ts";

// deno-fmt-ignore
export const ${name.toUpperCase()}_WEIGHTS: Weights = [
${horizons.join("")}];
`;
}

const [name] = Deno.args, plan = PLANS.get(name);
if (!plan) {
  console.error('Name the weights to tune: "duel" for two players, or "crowd" for three and four.');
  Deno.exit(2);
}
const { tables, generations } = plan;
let weights: Weights = Array.from({ length: MAX_HORIZON }, () => Array(FEATURE_COUNT).fill(0));
let previous: Sample[][] = [];
generations.forEach(([games, nodes], generation) => {
  const played = Array.from(
    { length: games },
    (_, i) => selfPlay(tables[i % tables.length], `tune-${generation}-${i}`, nodes, weights),
  );
  // Each pass carries what is known of the game's end one round further back.
  for (let pass = 0; pass < MAX_HORIZON; pass++) weights = refit([...previous, ...played], weights);
  previous = played;
  console.error(`Generation ${generation + 1} of ${generations.length}`);
});
const file = new URL(`../../engine/azool/bots/weights-${name}.ts`, import.meta.url);
await Deno.writeTextFile(file, sourceOf(name, weights));
