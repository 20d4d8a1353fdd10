/**
 * The review's time, and the points that each bot loses a move by it. Each bot plays itself, in 2 games or with
 * `--full` in 8, which takes about five minutes. Names of bots as arguments choose among them.
 */
import process from "node:process";
import { chooseMove } from "../../engine/azool/bots/choose.ts";
import { type Bot, isBot, LINEUP } from "../../engine/azool/bots/names.ts";
import { seededDealer } from "../../engine/azool/deal.ts";
import { newGame, playMove } from "../../engine/azool/game.ts";
import { reviewGame } from "../../engine/azool/review/analysis.ts";
import { sum } from "../../engine/azool/tiles.ts";
import { report } from "../report.ts";

const GAMES = Deno.args.includes("--full") ? 8 : 2;
/** About what the hard bot searches in its default time. */
const HARD_NODES = 3_000_000;

/** Each move's loss in a game of `bot` against itself, and the review's CPU seconds. */
function reviewOf(bot: Bot, players: number, seed: string): { losses: number[]; seconds: number } {
  const dealer = seededDealer(seed);
  let game = newGame(players, dealer);
  while (game.state.phase !== "over") {
    game = playMove(game, chooseMove(game.state, bot, { nodes: HARD_NODES }), dealer).game;
  }
  const before = process.cpuUsage(), { moves } = reviewGame(game.record);
  const { user, system } = process.cpuUsage(before);
  return { losses: moves.map(({ loss }) => loss), seconds: (user + system) / 1e6 };
}

function measure(bot: Bot, players: number, games: number): void {
  const reviews = Array.from({ length: games }, (_, i) => reviewOf(bot, players, `review-${i}`));
  const losses = reviews.flatMap(({ losses }) => losses), name = `${bot}, ${players} players`;
  const longest = Math.max(...reviews.map(({ seconds }) => seconds));
  report(`${name}: mean loss of ${losses.length} moves`, (sum(losses) / losses.length).toFixed(2));
  report(`${name}: longest review`, `${longest.toFixed(1)} CPU s`, `under ${players === 2 ? 20 : 60} s`);
}

const named = Deno.args.filter(isBot);
for (const bot of named.length > 0 ? named : LINEUP) measure(bot, 2, GAMES);
if (named.length === 0) measure("hard", 4, 1);
