/**
 * The Azool engine against reference games, the hard bot's speed, and the bots against each other.
 * Hard plays a tenth of its games unless `--full` is given, which takes about ten minutes.
 */
import { existsSync } from "node:fs";
import process from "node:process";
import { hardSearch, usualNodes } from "../../engine/azool/bots/hard.ts";
import type { Bot } from "../../engine/azool/bots/names.ts";
import { seededDealer } from "../../engine/azool/deal.ts";
import { newGame, playMove } from "../../engine/azool/game.ts";
import { readTranscripts } from "../../engine/azool/transcript-text.ts";
import { resultOf } from "../../engine/azool/scoring.ts";
import { sum } from "../../engine/azool/tiles.ts";
import { playMatch } from "../../tasks/azool/match.ts";
import { describeShare } from "../../tasks/match.ts";
import { report } from "../report.ts";

const DATA = new URL("../../../shared/data/azool/", import.meta.url);
const HARD_SHARE = Deno.args.includes("--full") ? 1 : 0.1;

function references(name: string): void {
  const file = new URL(name, DATA);
  if (!existsSync(file)) return console.log(`Skipped ${name}: it is not in ../shared/data/azool.`);
  const text = Deno.readTextFileSync(file), lines = text.split("\n"), entries = readTranscripts(text);
  const same = entries.filter((entry) =>
    "game" in entry &&
    JSON.stringify(resultOf(entry.game.state)) === JSON.stringify(JSON.parse(lines[entry.line - 1]).result)
  );
  report(`Results reproduced, ${name}`, `${same.length} of ${entries.length}`, "all");
}

/** Hard's thinking at its usual budget, at every move of one game. */
function speed(players: number): void {
  const dealer = seededDealer("speed"), times: number[] = [];
  let game = newGame(players, dealer), nodes = 0;
  const cpuBefore = process.cpuUsage();
  while (game.state.phase !== "over") {
    const start = performance.now();
    const analysis = hardSearch(game.state, { ms: Infinity, nodes: usualNodes(game.state) });
    times.push(performance.now() - start);
    nodes += analysis.nodes;
    game = playMove(game, analysis.move, dealer).game;
  }
  const { user, system } = process.cpuUsage(cpuBefore), name = `Hard, ${players} players`;
  report(
    `${name}: positions a CPU second`,
    `${(nodes / (user + system)).toFixed(1)} million`,
    "several times 75,000",
  );
  report(`${name}: longest move`, `${Math.max(...times).toFixed(0)} ms`, "at most 1,000 ms");
  report(`${name}: mean move`, `${(sum(times) / times.length).toFixed(0)} ms`);
}

function match(bots: Bot[], games: number, goal: number): void {
  const { wins, meanScores } = playMatch(bots, games, {});
  const name = `${bots[0]} against ${bots.slice(1).join(", ")}`;
  report(`${name}: won of ${games}`, describeShare(wins[0], games), `at least ${goal}%`);
  report(`${name}: mean scores`, meanScores.map((score) => score.toFixed(1)).join(" "));
}

references("games.jsonl");
references("edge-cases.jsonl");
speed(2);
speed(4);
match(["medium", "easy"], 200, 75);
match(["hard", "medium"], 200 * HARD_SHARE, 95);
match(["hard", "medium", "medium", "medium"], 100 * HARD_SHARE, 60);
