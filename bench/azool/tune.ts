/**
 * Tunes the hard bot's weights by self-play, from zero. Each generation plays with the last one's weights,
 * and fits each board's features to the points that it went on to gain over the other boards.
 * Seeds and node budgets are fixed, so every run writes the same engine/azool/bots/weights.ts.
 */
import {
  describe,
  FEATURE_COUNT,
  FEATURES,
  MAX_HORIZON,
  outlookOf,
} from "../../engine/azool/bots/features.ts";
import { analyze } from "../../engine/azool/bots/hard.ts";
import type { Weights } from "../../engine/azool/bots/judge.ts";
import { packLines, packWall } from "../../engine/azool/bots/packed.ts";
import { seededDealer } from "../../engine/azool/deal.ts";
import { newGame, playMove } from "../../engine/azool/game.ts";
import { standings } from "../../engine/azool/scoring.ts";
import { sum } from "../../engine/azool/tiles.ts";
import { Fit } from "./fit.ts";

/** Weights tuned on larger tables played no better there, so one set serves all. */
const PLAYERS = 2;
const GENERATIONS = [
  { games: 400, nodes: 300 },
  { games: 1000, nodes: 500 },
  { games: 2000, nodes: 1000 },
  { games: 5000, nodes: 4000 },
  { games: 5000, nodes: 8000 },
];
const RIDGE = 20;
/** How much of a target comes from how the game really went on, and not from the next round's estimate. */
const LAMBDA = 0.3;

/** The end of a round. By seat, less the mean of all seats: points with bonuses, and features. */
interface Sample {
  readonly horizon: number;
  readonly points: number[];
  readonly features: Float32Array[];
}

function selfPlay(seed: string, nodes: number, weights: Weights): Sample[] {
  const dealer = seededDealer(seed), samples: Sample[] = [];
  let game = newGame(PLAYERS, dealer);
  while (game.state.phase !== "over") {
    const before = game.state;
    const played = playMove(game, analyze(before, { ms: Infinity, nodes }, weights).move, dealer);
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
    const mean = features[0].map((_, i) => sum(features.map((own) => own[i])) / PLAYERS);
    samples.push({
      horizon: outlook.horizon,
      points: totals.map((total) => total - sum(totals) / PLAYERS),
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

function sourceOf(weights: Weights): string {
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
export const WEIGHTS: Weights = [
${horizons.join("")}];
`;
}

let weights: Weights = Array.from({ length: MAX_HORIZON }, () => Array(FEATURE_COUNT).fill(0));
let previous: Sample[][] = [];
GENERATIONS.forEach(({ games, nodes }, generation) => {
  const played = Array.from({ length: games }, (_, i) => selfPlay(`tune-${generation}-${i}`, nodes, weights));
  // Each pass carries what is known of the game's end one round further back.
  for (let pass = 0; pass < MAX_HORIZON; pass++) weights = refit([...previous, ...played], weights);
  previous = played;
  console.error(`Generation ${generation + 1} of ${GENERATIONS.length}`);
});
await Deno.writeTextFile(new URL("../../engine/azool/bots/weights.ts", import.meta.url), sourceOf(weights));
