/**
 * The review's time, and the points that each bot loses a move by it. Each bot plays itself, in 2 games or with
 * `--full` in 8, which takes about ten minutes. Names of bots as arguments choose among them.
 */
import process from "node:process";
import { chooseMove } from "../../engine/azool/bots/choose.ts";
import { type Bot, isBot, LINEUP } from "../../engine/azool/bots/names.ts";
import { seededDealer } from "../../engine/azool/deal.ts";
import { newGame, playMove, type Turn, turnsOf } from "../../engine/azool/game.ts";
import {
  COSTLIEST,
  costliest,
  costsOf,
  isSettled,
  nextStudy,
  noFindings,
  QUICK_NODES,
  withFinding,
} from "../../engine/azool/review/agenda.ts";
import { analyze } from "../../engine/azool/review/analysis.ts";
import { sum } from "../../engine/azool/tiles.ts";
import { percentile, report } from "../report.ts";

const GAMES = Deno.args.includes("--full") ? 8 : 2;
/** About what the hard bot searches in its default time. */
const HARD_NODES = 3_000_000;

interface Timed {
  readonly losses: number[];
  /** CPU seconds until seat 0 has three costliest moves with their full figures, which later ones may displace. */
  readonly listed: number;
  /** And until that list changes for the last time. */
  readonly final: number;
  readonly whole: number;
}

function gameOf(bot: Bot, players: number, seed: string): Turn[] {
  const dealer = seededDealer(seed);
  let game = newGame(players, dealer);
  while (game.state.phase !== "over") {
    game = playMove(game, chooseMove(game.state, bot, { nodes: HARD_NODES }), dealer).game;
  }
  return turnsOf(game.record);
}

/** Studies a game in the order that the page does. */
function timeReview(turns: readonly Turn[]): Timed {
  const own = [...turns.keys()].filter((step) => turns[step].state.turn === 0), start = process.cpuUsage();
  const seconds = (): number => sum(Object.values(process.cpuUsage(start))) / 1e6;
  let findings = noFindings(turns.length), listed = Infinity, final = 0, list = "";
  for (let next; (next = nextStudy(findings, own));) {
    const { state, played } = turns[next.step], before = list;
    findings = withFinding(findings, next, analyze(state, played, next.quick ? QUICK_NODES : undefined));
    list = JSON.stringify(costliest(costsOf(findings, own)));
    if (list !== before) final = seconds();
    if (isSettled(findings, own, COSTLIEST)) listed = Math.min(listed, seconds());
  }
  return { losses: findings.analyses.map((analysis) => analysis!.loss), listed, final, whole: seconds() };
}

function measure(bot: Bot, players: number): void {
  const reviews = Array.from({ length: GAMES }, (_, i) => timeReview(gameOf(bot, players, `review-${i}`)));
  const losses = reviews.flatMap(({ losses }) => losses), name = `${bot}, ${players} players`;
  const all = (figure: Exclude<keyof Timed, "losses">): number[] => reviews.map((review) => review[figure]);
  const spread = (seconds: number[]): string =>
    `${percentile(seconds, 0.5).toFixed(2)}, ${Math.max(...seconds).toFixed(2)} CPU s`;
  const duel = players === 2, goal = `under ${duel ? 1.5 : 3} s`;
  report(`${name}: mean loss of ${losses.length} moves`, (sum(losses) / losses.length).toFixed(2));
  report(`${name}: three costliest (median, longest)`, spread(all("listed")), goal);
  report(`${name}: the final three (median, longest)`, spread(all("final")), goal);
  report(`${name}: whole review (median, longest)`, spread(all("whole")), `under ${duel ? 20 : 60} s`);
}

const named = Deno.args.filter(isBot);
for (const bot of named.length > 0 ? named : LINEUP) measure(bot, 2);
for (const bot of named.length > 0 ? named : ["bot5" as const]) measure(bot, 4);
